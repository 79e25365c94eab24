"""Takes a client book in from spreadsheets."""

from refract_graph.tools.importing.conventions import Options
from refract_graph.tools.importing.importer import import_table

__all__ = ["Options", "import_table"]
