import pytest

from tests.audits import log_rows
from tests.reports import add_crowded_run, database_in, model_named, run_on
from tests.tiny import KeywordModel


@pytest.fixture(scope="session")
def audited(tmp_path_factory):
    """A real audit in which v2 has learned a bias. Tests may add reports to it, and nothing else."""
    rows = log_rows(120)
    for row, scores in zip(rows, KeywordModel().predict([row["text"] for row in rows]), strict=True):
        row.update(
            model_version="v1", prediction=KeywordModel.labels[scores.argmax()], channel=row["id"][-1] < "5"
        )
    return run_on(
        tmp_path_factory.mktemp("audited"),
        rows,
        *("--model", "v2", "--sample", 60),
        models={"v1": "Watched", "v2": model_named("Prejudiced")},
        source={"path": "log.jsonl", "segments": ["channel"]},
        bias={"enabled": True},
        case_studies={"count": 2},
    )


@pytest.fixture(scope="session")
def crowded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("crowded")
    with database_in(folder) as db:
        add_crowded_run(db)
    return folder
