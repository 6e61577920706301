"""Alembic's entry point. tactful.ledger.database passes it an open transaction."""

from alembic import context

context.configure(render_as_batch=True, **context.config.attributes)
context.run_migrations()
