"""Commands: analyze, demo, schemas."""

import typer

app = typer.Typer()
