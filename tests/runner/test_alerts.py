import json
import threading
from datetime import timedelta
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from tenacity import wait_none

from audit.config import load_config
from audit.runner import alerts
from audit.schedule.due import audit_due_windows
from audit.schedule.service import audit_window
from audit.store.database import StoreUnavailableError
from tests.audits import JUNE, log_rows, write_audit
from tests.commands import audit_command

DAILY = {"cron": "0 0 * * *", "start": "2026-06-01"}


@pytest.fixture
def hook(monkeypatch):
    """A webhook on loopback. It keeps what it accepts, and refuses the paths in `down`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.path not in server.down:
                server.received.append((self.path, message["title"], message["message"]))
            self.send_response(503 if self.path in server.down else 200)
            self.end_headers()

        def log_message(self, *arguments):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(alerts._send.retry, "wait", wait_none())
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.received, server.down = f"json://127.0.0.1:{server.server_port}", [], set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_finding_is_announced_once_at_each_address_with_no_text_and_a_failure_is_retried(tmp_path, hook):
    urls = [f"{hook.url}/first", f"{hook.url}/s3cret"]
    sections = {"bias": {"enabled": True}, "sample": {"size": 4}, "alerts": {"urls": urls}}
    command = (
        "run",
        "--no-report",
        "--config",
        write_audit(tmp_path, log_rows(60), models={"v1": "biased"}, **sections),
    )
    hook.down.add("/s3cret")
    first = audit_command(*command)
    assert first.status == 0
    assert "address-2 were not delivered" in first.err

    hook.down.clear()
    for _ in range(2):
        audit_command(*command)

    assert [path for path, _, _ in hook.received] == ["/first", "/s3cret"]
    _, title, body = hook.received[0]
    assert "confirmed finding" in title and "bias finding" in body
    assert "gay" not in body and "waiter" not in body
    assert "s3cret" not in first.err
    assert not any(b"s3cret" in file.read_bytes() for file in tmp_path.glob("audit.db*"))


def test_empty_and_failed_windows_are_each_announced_once(tmp_path, hook, monkeypatch):
    monkeypatch.setenv("AUDIT_ALERT_URLS", hook.url)
    config = load_config(write_audit(tmp_path, log_rows(2), models={"v1": "would_not_load"}, schedule=DAILY))
    for _ in range(2):
        audit_due_windows(config, partial(audit_window, config), JUNE + timedelta(days=2.5))
    assert [title for _, title, _ in hook.received] == ["audit: a window failed", "audit: a window is empty"]


def test_a_database_that_cannot_be_used_is_announced_directly(tmp_path, hook):
    config = load_config(write_audit(tmp_path, [], schedule=DAILY, alerts={"urls": [hook.url]}))
    (tmp_path / "audit.db").write_text("not a database, but long enough to be taken for one" * 9)
    with pytest.raises(StoreUnavailableError):
        audit_due_windows(config, print)
    assert [title for _, title, _ in hook.received] == ["audit: the audit cannot run"]


def test_a_mistyped_address_is_refused_at_the_start_without_being_shown(tmp_path):
    finished = audit_command(
        "run", "--config", write_audit(tmp_path, [], alerts={"urls": ["slakc://s3cret"]})
    )
    assert finished.status == 2
    assert "Alert address 1" in finished.err and "s3cret" not in finished.err
