"""The tables as the latest migration leaves them."""

import sqlalchemy as sa

REVISION = "0001"

metadata = sa.MetaData()

# What customers agreed to or asked for: a booking or sale, a request, or a hand-off.
deals = sa.Table(
    "deals",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("key", sa.String(64), nullable=False, unique=True),
    sa.Column("reference", sa.String(16), nullable=False, unique=True),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("sender", sa.String(255), nullable=False, index=True),
    sa.Column("task", sa.Text),
    sa.Column("item", sa.Text),
    sa.Column("price", sa.BigInteger),
    sa.Column("currency", sa.String(3)),
    sa.Column("details", sa.JSON, nullable=False),
    sa.Column("contact", sa.JSON, nullable=False),
    sa.Column("created_at", sa.DateTime, nullable=False),
)

# The slots and last few turns of each conversation: all that its next turn has to read.
conversations = sa.Table(
    "conversations",
    metadata,
    sa.Column("sender", sa.String(255), primary_key=True),
    sa.Column("recent", sa.JSON, nullable=False),
    sa.Column("updated_at", sa.DateTime, nullable=False),
)

# Every event of every conversation, a turn to a row.
turns = sa.Table(
    "turns",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("sender", sa.String(255), nullable=False, index=True),
    sa.Column("events", sa.JSON, nullable=False),
)
