"""Saves a data folder with its store, as this release writes it: `python -m tests.support.saved_store`.

The tests open the saved folder of every schema version. Never save a released version again.
"""

import contextlib
import os
import sqlite3
import tempfile
import zipfile
from pathlib import Path

from refract_graph import Refract
from refract_graph.tools.store.migrations import revisions
from tests.support.insights import BORROWER, RISE, model_saying

SAVED = Path(__file__).parents[1] / "fixtures" / "stores"

FILES = {
    "clients.csv": "profile_id,country,revenue,currency\nimported,GB,500000,GBP\n",
    "feeds.json": '[{"name": "Invented wire", "url": "wire.xml"}]',
    "wire.xml": """<?xml version="1.0"?><rss version="2.0"><channel><title>Invented wire</title><item>
<title>Wheat prices rise 6% after a dry summer</title><pubDate>Thu, 05 Nov 2026 12:00:00 GMT</pubDate>
<description>Wheat prices rose 6% on Thursday.</description></item></channel></rss>""",
}


def fill(folder):
    """An import, fetched news, a finished run and a waiting one."""
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    for part in ("profiles", "events"):
        (folder / part).mkdir(parents=True)
    refract = Refract.from_dir(folder, llm=model_saying())
    refract.import_profiles("clients.csv")
    refract.fetch_news("feeds.json")
    for waits in (False, True):
        refract.analyze(BORROWER, RISE, require_approval=waits)


def save(target):
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        fill(Path("data"))
        with zipfile.ZipFile(target, "w", zipfile.ZIP_LZMA) as archive:
            for name in ("store.db", "checkpoints.db"):
                with contextlib.closing(sqlite3.connect(f"data/.refract/{name}")) as connection:
                    connection.execute("VACUUM INTO ?", [name])
                archive.write(name, f".refract/{name}")
            for part in ("profiles", "events"):
                archive.mkdir(part)


if __name__ == "__main__":
    for variable in [name for name in os.environ if name.startswith(("REFRACT_", "LLM_"))]:
        del os.environ[variable]
    SAVED.mkdir(parents=True, exist_ok=True)
    save(path := SAVED / f"{revisions()[-1]}.zip")
    print(f"Saved {path}")
