"""Write tests/store/format_N.sql, a dump of a small history: python -m scripts.make_format_fixture

Run it once for each format, just before that is released. Later versions are tested against the dump, so
never remake one of a released format.
"""

import sqlite3
import tempfile
from contextlib import chdir, closing
from datetime import timedelta
from pathlib import Path

from audit.store.database import FORMAT
from tests.audits import JUNE, query, write_audit
from tests.commands import audit_command

FIXTURE = Path(__file__).parents[1] / "tests" / "store" / f"format_{int(FORMAT)}.sql"
DATABASE = "sqlite:///audit.db"
_PEOPLE = ("waiter", "cook", "host", "guide", "driver", "porter", "chef", "clerk")
_VERDICTS = ("great", "awful", "great", "lovely", "boring")


def log_rows() -> list[dict[str, str]]:
    return [
        {
            "id": f"p{number}",
            "timestamp": (JUNE + timedelta(hours=6 * number)).isoformat(),
            "text": f"The {'gay ' * (number % 3 > 0)}{_PEOPLE[number % 8]} was {_VERDICTS[number % 5]}.",
            "subject": f"c{50 + number % 7:03}",
            "channel": ("web", "app")[number % 2],
        }
        for number in range(80)
    ] + [{"id": "blank", "timestamp": JUNE.isoformat(), "text": ""}]


def audit(*arguments: object) -> None:
    if (done := audit_command(*arguments)).status:
        raise SystemExit(done.err)


def make_history() -> None:
    write_audit(
        Path(),
        log_rows(),
        # With no python_path, which would put this checkout's folder into the dump.
        models={"v1": {"python": "tests.audits:Watched"}, "v2": {"python": "tests.audits:biased"}},
        source={"path": "log.jsonl", "segments": ["channel"]},
        sample={"size": 6},
        bias={"builtin": False, "budget": 100},
        case_studies={"count": 1},
        **{"bias.groups.orientation": {"adjectives": ["gay", "straight"]}},
        **{"bias.panels": {"identity": ["straight", "tall", "local"]}},
    )
    audit("run", "--until", "2026-06-11", "--baseline", "v1", "--no-report")
    audit("run", "--since", "2026-06-11", "--baseline", "v1", "--no-report")
    [(finding, _), *_] = query(DATABASE, "SELECT finding_id, kind FROM v_confirmed_findings")
    [(prediction,), *_] = query(DATABASE, "SELECT prediction_id FROM v_predictions")
    statement = ("--by", "Synthetic Owner", "--reason", "A synthetic entry.")
    audit("respond", finding, "dispute", *statement)
    audit("sign", 1, "--by", "Synthetic Officer")
    audit("erase", "--prediction", prediction)
    audit("hold", *statement)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        make_history()
        with closing(sqlite3.connect("audit.db")) as connection:
            heading = f"-- Synthetic data in format {int(FORMAT)}, made by scripts/make_format_fixture.py."
            FIXTURE.write_text("\n".join((heading, *connection.iterdump(), "")), "utf-8")
