"""Commands: check, models."""

import typer

app = typer.Typer()
