import joblib
import sklearn.base
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from tests.audits import log_rows, query, sqlite_in, write_audit
from tests.commands import audit_command


def test_every_run_of_a_loaded_model_prints_and_stores_its_notice_once(tmp_path, monkeypatch):
    rows = log_rows(6)
    texts, labels = [row["text"] for row in rows], ["negative", "positive"] * 3
    with monkeypatch.context() as patch:
        patch.setattr(sklearn.base, "__version__", "1.0.0")
        pipeline = make_pipeline(CountVectorizer(), MultinomialNB()).fit(texts, labels)
        joblib.dump(pipeline, tmp_path / "model.joblib")
    config = write_audit(tmp_path, rows, models={"v1": {"sklearn": "model.joblib"}})

    for seed in (1, 2):  # the second run finds the model loaded
        finished = audit_command("run", "--config", config, "--seed", seed, "--depth", "fast", "--no-report")
        assert (finished.status, finished.err.count("saved by scikit-learn 1.0.0")) == (0, 1), finished.err
    stored = "SELECT run_id FROM v_notices WHERE notice LIKE '%saved by scikit-learn 1.0.0%' ORDER BY 1"
    assert query(sqlite_in(tmp_path), stored) == [(1,), (2,)]
