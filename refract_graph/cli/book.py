"""Commands: init, import, forget, profiles, events."""

import typer

app = typer.Typer()
