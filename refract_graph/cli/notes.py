"""Commands: note write, check, fixtures."""

import typer

app = typer.Typer()
