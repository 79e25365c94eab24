"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "batch_clients",
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column("batch_id", sa.String(), nullable=False),
        sa.Column("profile_id", sa.String(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("fell_back", sa.Boolean(), nullable=True),
        sa.Column("review", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("run_id"),
    )
    with op.batch_alter_table("batch_clients", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_batch_clients_batch_id"), ["batch_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_batch_clients_profile_id"), ["profile_id"], unique=False)

    op.create_table(
        "batches",
        sa.Column("batch_id", sa.String(), nullable=False),
        sa.Column("created_at", sa.String(), nullable=False),
        sa.Column("event", sa.String(), nullable=False),
        sa.Column("terms", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("batch_id"),
    )
    op.create_table(
        "blob_owners",
        sa.Column("owner", sa.String(), nullable=False),
        sa.Column("sha256", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("owner", "sha256"),
    )
    with op.batch_alter_table("blob_owners", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_blob_owners_sha256"), ["sha256"], unique=False)

    op.create_table(
        "blobs",
        sa.Column("sha256", sa.String(), nullable=False),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("sha256"),
    )
    op.create_table(
        "book_counters",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("value", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "book_views",
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("caught_up", sa.BigInteger(), nullable=False),
        sa.Column("synced_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("scope"),
    )
    op.create_table(
        "briefed",
        sa.Column("profile_id", sa.String(), nullable=False),
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("event_id", sa.String(), nullable=False),
        sa.Column("story", sa.String(), nullable=False),
        sa.Column("day", sa.Date(), nullable=True),
        sa.Column("level", sa.Double(), nullable=True),
        sa.Column("run", sa.String(), nullable=False),
        sa.Column("given", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("profile_id", "scope", "role", "event_id"),
    )
    op.create_table(
        "events",
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("event_id", sa.String(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column(
            "source", sa.String(), nullable=True, comment="The file that it came from; null if from the durable table."
        ),
        sa.Column("title", sa.Text(), nullable=True),
        sa.Column("published_at", sa.Double(), nullable=True),
        sa.Column("tags", sa.Text(), nullable=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("scope", "event_id"),
    )
    with op.batch_alter_table("events", schema=None) as batch_op:
        batch_op.create_index("ix_events_published_at", ["scope", "published_at"], unique=False)
        batch_op.create_index("ix_events_revision", ["scope", "revision"], unique=False)

    op.create_table(
        "feed_copies",
        sa.Column("url_sha256", sa.String(), nullable=False),
        sa.Column("etag", sa.Text(), nullable=False),
        sa.Column("last_modified", sa.Text(), nullable=False),
        sa.Column("content_type", sa.Text(), nullable=False),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("url_sha256"),
    )
    op.create_table(
        "feed_items",
        sa.Column("article_id", sa.String(), nullable=False),
        sa.Column("event_id", sa.String(), nullable=False),
        sa.Column("page_read", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("article_id"),
    )
    op.create_table(
        "filed_events",
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("event_id", sa.String(), nullable=False),
        sa.Column("path", sa.String(), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False),
        sa.Column("title", sa.Text(), nullable=True),
        sa.Column("published_at", sa.Double(), nullable=True),
        sa.Column("tags", sa.Text(), nullable=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("scope", "event_id", "path"),
    )
    with op.batch_alter_table("filed_events", schema=None) as batch_op:
        batch_op.create_index("ix_filed_events_path", ["scope", "path", "event_id"], unique=False)

    op.create_table(
        "filed_profiles",
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("profile_id", sa.String(), nullable=False),
        sa.Column("path", sa.String(), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False),
        sa.Column("name", sa.String(), nullable=True),
        sa.Column("manager", sa.String(), nullable=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("scope", "profile_id", "path"),
    )
    with op.batch_alter_table("filed_profiles", schema=None) as batch_op:
        batch_op.create_index("ix_filed_profiles_path", ["scope", "path", "profile_id"], unique=False)

    op.create_table(
        "forgotten_profiles", sa.Column("digest", sa.String(), nullable=False), sa.PrimaryKeyConstraint("digest")
    )
    op.create_table(
        "jobs",
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column(
            "request_sha256", sa.String(), nullable=False, comment="Tells a retry from another request under its key."
        ),
        sa.Column("starts", sa.Integer(), nullable=False, comment="How often a server has begun work on it."),
        sa.PrimaryKeyConstraint("run_id"),
    )
    op.create_table(
        "kept_events",
        sa.Column("event_id", sa.String(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False),
        sa.Column("title", sa.Text(), nullable=True),
        sa.Column("published_at", sa.Double(), nullable=True),
        sa.Column("tags", sa.Text(), nullable=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("event_id"),
    )
    with op.batch_alter_table("kept_events", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_kept_events_revision"), ["revision"], unique=False)

    op.create_table(
        "kept_profiles",
        sa.Column("profile_id", sa.String(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False),
        sa.Column("name", sa.String(), nullable=True),
        sa.Column("manager", sa.String(), nullable=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("profile_id"),
    )
    with op.batch_alter_table("kept_profiles", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_kept_profiles_revision"), ["revision"], unique=False)

    op.create_table(
        "link_keys",
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("topic", sa.String(), nullable=False),
        sa.Column("place", sa.String(), nullable=False),
        sa.Column("profile_id", sa.String(), nullable=False),
        sa.Column("strength", sa.SmallInteger(), nullable=False),
        sa.Column("money", sa.SmallInteger(), nullable=False),
        sa.Column("weight", sa.Double(), nullable=False),
        sa.Column("slack", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("scope", "topic", "place", "profile_id"),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("link_keys", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_link_keys_profile_id"), ["profile_id"], unique=False)

    op.create_table(
        "link_progress",
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("policy", sa.String(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("scope"),
    )
    op.create_table(
        "model_exchanges",
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column("request_key", sa.String(), nullable=False),
        sa.Column("profile_id", sa.String(), nullable=True),
        sa.Column("cache_key", sa.String(), nullable=True),
        sa.Column("created_at", sa.String(), nullable=False),
        sa.Column("step", sa.String(), nullable=False),
        sa.Column("cost", sa.Float(), nullable=False),
        sa.Column("prompt", sa.Text(), nullable=False),
        sa.Column("reply", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("run_id", "request_key"),
    )
    with op.batch_alter_table("model_exchanges", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_model_exchanges_cache_key"), ["cache_key"], unique=False)
        batch_op.create_index(batch_op.f("ix_model_exchanges_profile_id"), ["profile_id"], unique=False)

    op.create_table(
        "news_tags",
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("author", sa.String(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("digest", "author"),
    )
    op.create_table(
        "parsed_files",
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("path", sa.String(), nullable=False),
        sa.Column("stamp", sa.String(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("checked_at", sa.Double(), nullable=False),
        sa.Column("problems", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("scope", "kind", "path"),
    )
    op.create_table(
        "profile_parts",
        sa.Column("profile_id", sa.String(), nullable=False),
        sa.Column("field", sa.String(), nullable=False),
        sa.Column("part_id", sa.String(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column(
            "replaced", sa.Text(), nullable=True, comment="The profile's own part of this id, as it was at the import."
        ),
        sa.PrimaryKeyConstraint("profile_id", "field", "part_id"),
    )
    with op.batch_alter_table("profile_parts", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_profile_parts_revision"), ["revision"], unique=False)

    op.create_table(
        "profiles",
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("profile_id", sa.String(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column(
            "source", sa.String(), nullable=True, comment="The file that it came from; null if from the durable table."
        ),
        sa.Column("name", sa.String(), nullable=True),
        sa.Column("manager", sa.String(), nullable=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("scope", "profile_id"),
    )
    with op.batch_alter_table("profiles", schema=None) as batch_op:
        batch_op.create_index("ix_profiles_revision", ["scope", "revision"], unique=False)

    op.create_table(
        "research_parts",
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("path", sa.String(), nullable=False),
        sa.Column("inputs", sa.String(), nullable=False),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("scope", "kind", "path"),
    )
    op.create_table(
        "research_vectors",
        sa.Column("model", sa.String(), nullable=False),
        sa.Column("sha256", sa.String(), nullable=False),
        sa.Column("vector", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("model", "sha256"),
    )
    op.create_table(
        "runs",
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("parent_run_id", sa.String(), nullable=True),
        sa.Column("batch_id", sa.String(), nullable=True),
        sa.Column("profile_id", sa.String(), nullable=True),
        sa.Column("event_id", sa.String(), nullable=True),
        sa.Column("manager", sa.String(), nullable=True),
        sa.Column("insight_id", sa.String(), nullable=True),
        sa.Column("headline", sa.String(), nullable=True),
        sa.Column("error", sa.String(), nullable=True),
        sa.Column("created_at", sa.String(), nullable=False),
        sa.Column("updated_at", sa.String(), nullable=False),
        sa.Column("record", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("run_id"),
    )
    with op.batch_alter_table("runs", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_runs_batch_id"), ["batch_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_runs_created_at"), ["created_at"], unique=False)
        batch_op.create_index(batch_op.f("ix_runs_insight_id"), ["insight_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_runs_manager"), ["manager"], unique=False)
        batch_op.create_index(batch_op.f("ix_runs_parent_run_id"), ["parent_run_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_runs_profile_id"), ["profile_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_runs_status"), ["status"], unique=False)
