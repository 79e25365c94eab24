"""For developers: writes the migration from the newest schema to the tables as they are now defined."""

import argparse
import subprocess
import sys
from pathlib import Path

from alembic import command

from refract_graph.tools.store import open_store
from refract_graph.tools.store.database import sqlite_engine
from refract_graph.tools.store.migrations import VERSIONS, alembic_config, revisions, upgrade


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("title", help='What changes, such as "Add reminders".')
    parser.add_argument("--replace", action="store_true", help="Write the newest one again. Never a released one.")
    asked = parser.parse_args()
    open_store().close()  # Loads every table.
    if asked.replace:
        next(VERSIONS.glob(f"{revisions()[-1]}_*.py")).unlink()
    number = f"{len(revisions()) + 1:04}"
    with sqlite_engine(None).begin() as connection:
        upgrade(connection)
        command.revision(alembic_config(connection), asked.title, autogenerate=True, rev_id=number)
    _tidy(next(VERSIONS.glob(f"{number}_*.py")).resolve())


def _tidy(path: Path) -> None:
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    path.write_text("".join(line for line in lines if not line.lstrip().startswith("# ###")), encoding="utf-8")
    for task in (["format"], ["check", "--fix"]):
        subprocess.run([sys.executable, "-m", "ruff", *task, "--quiet", path], check=True)


if __name__ == "__main__":
    main()
