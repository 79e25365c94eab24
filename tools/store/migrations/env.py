"""Alembic runs this file, inside the caller's transaction."""

from alembic import context

from refract_graph.tools.store.database import metadata
from refract_graph.tools.store.migrations import version_table

if hasattr(context, "config"):  # Not when it is merely imported.
    context.configure(
        connection=context.config.attributes["connection"],
        target_metadata=metadata,
        version_table=version_table.name,
        render_as_batch=True,
    )
    context.run_migrations()
