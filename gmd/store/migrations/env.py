"""Alembic's entry point. It always runs on a connection that the program hands it."""

from alembic import context

from gmd.store.tables import Row

context.configure(connection=context.config.attributes["connection"], target_metadata=Row.metadata)
context.run_migrations()
