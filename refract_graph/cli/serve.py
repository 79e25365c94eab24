"""Commands: serve, mcp."""

import typer

app = typer.Typer()
