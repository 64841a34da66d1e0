"""A window answers SQL, and leaves nothing behind."""

import signal
import subprocess
import sys
import tempfile
import threading
import time

import duckdb
import pyarrow as pa
import pytest

from audit.config.source import SourceSettings
from audit.domain.logs import Window
from audit.errors import AuditError
from audit.logs.loading import open_window
from tests.saved_logs import draw, predictions, saved

LOG = """id,text,prediction,truth,p_spam,channel
1,"Win a PRIZE, now",spam,SPAM,0.9,web
1,"Win a PRIZE, now",spam,SPAM,0.9,web
2,win a bet,spam,ham,0.55,WEB
3,see you,ham,,0.1,web
,no id,ham,ham,0.3,app
"""
SPILLING = "CREATE TEMP TABLE large AS SELECT repeat(md5(range::VARCHAR), 30) FROM range(450000)"


@pytest.fixture
def source(tmp_path):
    file = saved(tmp_path / "log.csv", LOG)
    return SourceSettings(path=file, segments=["channel"], score_columns={"Spam": "p_spam"})


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    folder = tmp_path / "it's temporary"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", None)
    return folder


def test_sql_sees_each_prediction_once_and_in_one_spelling(source):
    with open_window(source, Window()) as table:
        accuracy = f"SELECT {table.segments['channel']}, avg((prediction = truth)::INT) FROM predictions"
        assert table.rows(f"{accuracy} GROUP BY ALL ORDER BY ALL") == [("app", 1), ("web", 0.5)]

        phrases = "SELECT words(text)[:2], count(*) FROM predictions GROUP BY ALL HAVING count(*) > 1"
        assert table.rows(phrases) == [(["win", "a"], 2)]

        late = pa.table({"id": ["3", "4"], "truth": ["spam", "ham"]})
        joined = "SELECT text, late.truth FROM predictions JOIN late USING (id)"
        assert table.rows(joined, late=late) == [("see you", "spam")]

        nearest = "SELECT position FROM predictions ORDER BY abs(scores['spam'] - ?), random LIMIT 1"
        [unsure] = table.predictions(table.sql(nearest, [0.5])["position"].to_pylist()).values()
        assert (unsure.id, unsure.score, unsure.segments) == ("2", 0.55, {"channel": "web"})


def test_ids_digests_and_draws_are_those_of_earlier_releases(tmp_path):
    rows = "".join(f"{n if n % 2 else ''},text {n % 5},{'spam' if n % 3 else 'ham'}\n" for n in range(60))
    sample = draw(saved(tmp_path / "log.csv", f"id,text,prediction\n{rows}"), size=4, seed=7)
    assert sample.digest == "9c604d9ce149857cfbfc9a2f58e003c0000000000000003c"
    assert [each.id for each in predictions(sample)] == ["27", "39", "47", "row-3df084f61468fe13-6"]


def test_sql_reaches_no_file(source):
    with open_window(source, Window()) as table, pytest.raises(duckdb.PermissionException):
        table.sql("FROM read_text(?)", [str(source.path)])


def test_nothing_is_left_after_an_error(source, temporary):
    with pytest.raises(AuditError, match="stop"), open_window(source, Window()):
        [folder] = temporary.iterdir()
        assert (folder.stat().st_mode & 0o777, list(folder.iterdir())) == (0o700, [])
        raise AuditError("stop")
    assert not list(temporary.iterdir())


def test_a_signal_stops_a_query_at_once(source, temporary):
    stop = threading.Timer(0.3, signal.pthread_kill, (threading.get_ident(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt), open_window(source, Window()) as table:
        started = time.monotonic()
        stop.start()
        table.sql("SELECT sum(hash(range)) FROM range(100_000_000_000)")
    assert time.monotonic() - started < 5
    assert not list(temporary.iterdir())


def test_what_was_spilled_is_removed_after_the_process_is_killed(temporary):
    script = (
        "from audit.logs.scratch import scratch_database\n"
        f"with scratch_database() as (db, _): db.execute({SPILLING!r}); print(flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        child.stdout.readline()
        assert list(temporary.glob("*/*"))
        child.kill()
    deadline = time.monotonic() + 10
    while list(temporary.iterdir()) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not list(temporary.iterdir())
