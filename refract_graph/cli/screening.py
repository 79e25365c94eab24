"""Commands: tag, feed, brief, impacted."""

import typer

app = typer.Typer()
