"""Format 2.

Ledger entries of format 1 must keep their hashes, so a new column is NULL in every old row, and is marked
`_since(2, ...)` in `audit/store/schema.py`. A view that changes is written out whole in `_views`.
"""

from alembic import op
from audit.migrations.views import _KIND, _PERTURBED
from sqlalchemy import Boolean, Column, Integer, Text

revision = "0002"
down_revision = "0001"

_COLUMNS = [
    ("ledger", "format", Integer),
    ("models", "thresholds", Text),
    ("models", "thresholds_from", Text),
    ("perturbations", "is_smallest", Boolean),
]


def upgrade() -> None:
    for table, name, kind in _COLUMNS:
        op.add_column(table, Column(name, kind))
    for name, query in _views().items():
        op.execute(f"DROP VIEW IF EXISTS {name}")
        op.execute(f"CREATE VIEW {name} AS {query}")


def _views() -> dict[str, str]:
    return {
        "v_models": """
    SELECT run_id, version AS model_version, kind, source, fingerprint, multi_label, activation, engine,
        max_length, thresholds, thresholds_from
    FROM models""",
        "v_perturbations": f"""
    SELECT i.run_id, p.explanation_id, p.feature_id, p.method, p.name, p.k, p.is_pair, {_KIND}, p.word_count,
        e.probability AS p_original, p.p_perturbed, COALESCE(p.label_after, e.label) AS label_after,
        p.npir, p.fis,
        p.feature_id = e.best_feature_id AS is_best, p.is_leading, i.prediction_id, o.model_version, e.label,
        p.is_smallest
    {_PERTURBED}""",
        "v_ledger": """
    SELECT entry_id, kind, recorded_at, run_id, hash, COALESCE(format, 1) AS format FROM ledger""",
    }
