"""Commands: news fetch, search, theses."""

import typer

app = typer.Typer()
