"""Format 1."""

from alembic import op
from audit.migrations.tables import create_tables
from audit.migrations.views import create_statements

revision = "0001"
down_revision = None

_UNSAMPLED = [
    ("inputs", "text"),
    ("words", "word"),
    ("words", "lemma"),
    ("replacements", "replacement"),
    ("segments", "value"),
    ("spare_rows", "prediction"),
]
_OF_ANY_LENGTH = ("prediction_id", "subject", "lemma")
_UNIQUE = [("alerts", "audit", "key"), ("windows", "audit", "window_end")]
_INDEXES = [
    *_UNIQUE,
    ("runs", "audit"),
    ("findings", "run_id"),
    ("findings", "status"),
    ("findings", "subject"),
    ("inputs", "prediction_id"),
    ("inputs", "run_id"),
    ("inputs", "run_id", "role", "status"),
    ("inputs", "subject"),
    ("ledger", "run_id"),
    ("swap_terms", "run_id"),
    ("term_scores", "lemma"),
    ("term_scores", "run_id"),
    ("case_studies", "input_id"),
    ("case_studies", "run_id"),
    ("dictionaries", "entry_id"),
    ("erased_rows", "table_name", "row_id"),
    ("examples", "finding_id"),
    ("examples", "input_id"),
    ("examples", "run_id"),
    ("outcomes", "input_id"),
    ("quotations", "input_id"),
    ("reports", "sha256"),
    ("responses", "finding_id"),
    ("seals", "entry_id"),
    ("vocabulary", "entry_id"),
    ("vocabulary", "lemma"),
    ("windows", "entry_id"),
    ("explanations", "outcome_id"),
    ("words", "lemma"),
    ("perturbations", "explanation_id"),
]


def upgrade() -> None:
    create_tables()
    for table, *columns in _INDEXES:
        op.create_index(
            "_".join(("ix", table, *columns)),
            table,
            columns,
            unique=(table, *columns) in _UNIQUE,
            postgresql_using="spgist" if columns[0] in _OF_ANY_LENGTH else "btree",
        )
    dialect = op.get_bind().dialect.name
    for statement in create_statements(dialect):
        op.execute(statement)
    if dialect == "postgresql":
        # The planner's statistics would keep copies of users' words, even of a table that has been emptied.
        for table, column in _UNSAMPLED:
            op.execute(f"ALTER TABLE {table} ALTER COLUMN {column} SET STATISTICS 0")
