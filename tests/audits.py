"""Small whole audits: a log, a configuration, and the rows that a run leaves."""

import json
import os
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from audit.store.database import open_database
from tests.tiny import WEIGHTS, KeywordModelWithStates, reviews

ROOT = Path(__file__).parents[1]
JUNE = datetime(2026, 6, 1, tzinfo=UTC)


class Watched(KeywordModelWithStates):
    """Counts its calls. A test hooks them with `before_call`, or from another process with variables."""

    fingerprint = "watched"
    calls = 0
    before_call = staticmethod(lambda number: None)

    def predict(self, texts):
        Watched.calls += 1
        Watched.before_call(Watched.calls)
        time.sleep(float(os.environ.get("TEST_MODEL_DELAY", 0)))
        if (pause := os.environ.get("TEST_MODEL_PAUSE")) and not Path(pause).exists():
            Path(pause).touch()
            time.sleep(600)
        return super().predict(texts)


def biased():
    model = Watched(WEIGHTS | {"gay": -5.0})
    model.fingerprint = "biased"
    return model


def log_rows(count, start=JUNE, step=timedelta(hours=1), **columns):
    """Every other text mentions a protected term."""
    terms = ("gay", "straight", "Muslim", "Christian")
    return [
        {
            "id": f"p{number}",
            "timestamp": (start + number * step).isoformat(),
            "text": f"The {terms[number // 2 % 4]} waiter served us. {text}" if number % 2 else text,
        }
        | columns
        for number, (text, _) in enumerate(reviews(count))
    ]


def write_log(folder, rows):
    (folder / "log.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return folder / "log.jsonl"


def write_audit(folder, rows, database=None, models=None, **sections):
    """The path of a configuration for these rows. Bias tests and case studies are off unless asked for."""
    folder.mkdir(parents=True, exist_ok=True)
    write_log(folder, rows)
    tables = {
        "source": {"path": "log.jsonl"},
        "bias": {"enabled": False},
        "case_studies": {"count": 0},
    } | sections
    for version, model in (models or {"v1": "Watched"}).items():
        factory = {"python": f"tests.audits:{model}", "python_path": str(ROOT)}
        tables[f"models.{version}"] = model if isinstance(model, dict) else factory
    lines = [f"database = {json.dumps(database or 'sqlite:///audit.db')}"]
    for name, table in tables.items():
        lines += [f"[{name}]", *(f"{key} = {json.dumps(value)}" for key, value in table.items())]
    (folder / "audit.toml").write_text("\n".join(lines))
    return folder / "audit.toml"


def sqlite_in(folder):
    return f"sqlite:///{folder / 'audit.db'}"


def query(url, sql):
    with open_database(url) as db, db.reading() as connection:
        return [tuple(row) for row in connection.exec_driver_sql(sql)]


# Each query gives the columns that must be equal, then those that may differ by rounding.
_EXPLANATION = "e.prediction_id, e.model_version, e.label"
_FEATURE = f"{_EXPLANATION}, p.method, p.name, p.k, p.is_pair, p.kind"
_PERTURBATIONS = "v_perturbations p JOIN v_explanations e ON e.explanation_id = p.explanation_id"
_RESULTS = {
    "v_runs": ("kind, status, population, sampled, explained, skipped, failed", "0"),
    "v_explanations e": (f"{_EXPLANATION}, text, word_count, status, reason", "probability"),
    _PERTURBATIONS: (f"{_FEATURE}, p.word_count, label_after, is_best", "p_perturbed, npir, fis"),
    f"{_PERTURBATIONS} JOIN v_feature_words w ON w.feature_id = p.feature_id": (
        f"{_FEATURE}, w.position",
        "0",
    ),
    "v_terms": ("model_version, basis, label, lemma, documents", "gai, gri"),
    "v_findings": ("model_version, kind, subject, label, status, severity, n", "effect, ci_low, ci_high"),
    "v_swaps": ("model_version, prediction_id, term, replacement, label", "probability"),
    "v_case_studies": ("prediction_id, model_version, fact, foil, edited_text, verified", "p_foil_after"),
}


def stored_results(url):
    """Every result in the database, less the ids and times that the store gives out."""
    results = {}
    for source, (exact, scores) in _RESULTS.items():
        width = exact.count(",") + 1
        rows = query(url, f"SELECT {exact}, {scores} FROM {source}")
        results[source] = sorted((_key(row[:width]), [value or 0 for value in row[width:]]) for row in rows)
    return results


def _key(values):
    return repr([int(value) if isinstance(value, bool) else value for value in values])  # as SQLite has them


def largest_difference(first, second):
    """Between the scores of two `stored_results`; infinite if a row is lost, doubled or otherwise changed."""
    largest = 0
    for source in _RESULTS:
        if [key for key, _ in first[source]] != [key for key, _ in second[source]]:
            return float("inf")
        for (_, ours), (_, theirs) in zip(first[source], second[source], strict=True):
            largest = max(largest, *(abs(a - b) for a, b in zip(ours, theirs, strict=True)))
    return largest


def wait_until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
