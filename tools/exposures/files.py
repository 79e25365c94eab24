"""Where the table's files lie, and how they are erased."""

import shutil
import weakref
from pathlib import Path
from tempfile import mkdtemp

from sqlalchemy import delete

from refract_graph.tools.book.book import Book
from refract_graph.tools.store import Store
from refract_graph.tools.store.blobs import digest
from refract_graph.tools.store.database import store_error
from refract_graph.tools.store.exposures import exposure_segments
from refract_graph.tools.store.home import DERIVED
from refract_graph.tools.store.locks import holding

LOCK = "exposures"

_temporary: weakref.WeakKeyDictionary[Store, Path] = weakref.WeakKeyDictionary()


def folder_of(book: Book) -> Path:
    """In the store's home. PostgreSQL may have none, and then it is in the user's cache."""
    store = book.store
    if store.home:
        return store.home / DERIVED / "exposures"
    if not store.in_memory:
        from platformdirs import user_cache_path

        root = book.home / DERIVED if book.home else user_cache_path("refract-graph")
        return root / "exposures" / digest(store.place)[:16]
    # A store in memory has a folder that goes when it does.
    if store not in _temporary:
        _temporary[store] = Path(mkdtemp(prefix="refract-"))
        weakref.finalize(store, shutil.rmtree, _temporary[store], ignore_errors=True)
    return _temporary[store] / "exposures"


def erase(book: Book) -> None:
    """Waits for a build that may have read the client. Other machines delete their files when they next use them."""
    store, folder = book.store, folder_of(book)
    with holding(store, LOCK):
        store.execute(delete(exposure_segments))
        try:
            if folder.exists():
                shutil.rmtree(folder)
        except OSError as error:
            raise store_error(folder, error) from error
