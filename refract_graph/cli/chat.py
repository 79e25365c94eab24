"""Commands: chat, shell."""

import typer

app = typer.Typer()
