"""Commands: batch, worker."""

import typer

app = typer.Typer()
