"""Commands: runs list, show, resume, fork, approve, reject, export, audit, prune."""

import typer

app = typer.Typer()
