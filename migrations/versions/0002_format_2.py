"""Format 2.

Ledger entries of format 1 must keep their hashes, so a new column is NULL in every old row, and is marked
`_since(2, ...)` in `audit/store/schema.py`. A view that changes is written out whole in `_views`.
"""

from alembic import op
from audit.migrations.views import _KIND, _PERTURBED, _SAME_TEST
from sqlalchemy import BigInteger, Boolean, Column, DateTime, Double, ForeignKey, Integer, Text

revision = "0002"
down_revision = "0001"

_COLUMNS = [
    ("findings", "is_fix", Boolean),
    ("inputs", "names", Text),
    ("ledger", "format", Integer),
    ("models", "thresholds", Text),
    ("models", "thresholds_from", Text),
    ("perturbations", "is_smallest", Boolean),
    ("tallies", "weight", Double),
]


def upgrade() -> None:
    for table, name, kind in _COLUMNS:
        op.add_column(table, Column(name, kind))
    key = BigInteger().with_variant(Integer(), "sqlite")
    op.create_table(
        "suppliers",
        Column("word_id", key, ForeignKey("vocabulary.word_id"), primary_key=True, autoincrement=False),
        Column("position", Integer, primary_key=True),
        Column("prediction_id", Text, nullable=False),
        Column("predicted_at", DateTime().with_variant(Text(), "sqlite"), nullable=False),
        Column("subject", Text),
        sqlite_with_rowid=False,
    )
    for name, query in _views().items():
        op.execute(f"DROP VIEW IF EXISTS {name}")
        op.execute(f"CREATE VIEW {name} AS {query}")


def _views() -> dict[str, str]:
    sqlite = op.get_bind().dialect.name == "sqlite"
    now = "strftime('%Y-%m-%d %H:%M:%f', 'now')" if sqlite else "(now() AT TIME ZONE 'UTC')"
    return {
        "v_findings": """
    SELECT run_id, finding_id, model_version, baseline_version, kind, subject, label, status, severity,
        effect, ci_low, ci_high, q_value, n, measure, p_value, reference, observed,
        observed_low, observed_high, "grouping" AS group_name, flipped_share, borrowed, gai, gri, note,
        COALESCE(is_fix, FALSE) AS is_fix
    FROM findings""",
        "v_confirmed_findings": f"""
    SELECT f.run_id, f.finding_id, r.audit, f.model_version, f.kind, f.measure, f.subject, f.label,
        f.severity, f.effect,
        CASE WHEN EXISTS (
            SELECT 1 FROM findings b
            WHERE b.run_id = r.previous_run_id AND b.status = 'confirmed' AND b.is_fix IS NOT TRUE
                AND {_SAME_TEST.format("b")}
        ) THEN 'recurring' ELSE 'new' END AS trend,
        a.action AS response, a.responder, a.expires_at,
        COALESCE(a.action = 'accepted' AND (a.expires_at IS NULL OR a.expires_at > {now})
            AND f.effect * s.effect >= 0
            AND abs(f.effect) <= abs(s.effect) + 0.05 AND abs(f.effect) <= 2 * abs(s.effect), FALSE)
            AS is_accepted
    FROM findings f
    JOIN runs r ON r.run_id = f.run_id
    LEFT JOIN responses a ON a.entry_id = (
        SELECT max(c.entry_id) FROM responses c
        JOIN findings g ON g.finding_id = c.finding_id
        JOIN runs u ON u.run_id = g.run_id
        WHERE u.audit = r.audit AND (g.finding_id = f.finding_id OR {_SAME_TEST.format("g")})
    )
    LEFT JOIN findings s ON s.finding_id = a.finding_id
    WHERE f.status = 'confirmed' AND f.is_fix IS NOT TRUE""",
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
        "v_traffic": """
    SELECT run_id, segment, value, model_version AS logged_version, label AS logged_label, truth,
        "rows" AS predictions, COALESCE(weight, CAST("rows" AS DOUBLE PRECISION)) AS weight
    FROM tallies""",
        "v_ledger": """
    SELECT entry_id, kind, recorded_at, run_id, hash, COALESCE(format, 1) AS format FROM ledger""",
    }
