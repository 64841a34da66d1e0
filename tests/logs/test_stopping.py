import gzip
import signal
import threading
import time

import pytest

from tests.audits import write_audit
from tests.commands import audit_command


@pytest.mark.parametrize("filler", [b"\n", b",\n"])
def test_a_signal_stops_the_reading_of_millions_of_empty_lines_at_once(tmp_path, filler):
    log, config = tmp_path / "log.csv.gz", write_audit(tmp_path, [])
    log.write_bytes(gzip.compress(b"id,text\n1,great lamp\n") + 100 * gzip.compress(filler * (1 << 22)))
    assert audit_command("run", "--config", config).status == 1  # pays for the imports and the schema
    stop = threading.Timer(1, signal.pthread_kill, (threading.get_ident(), signal.SIGTERM))

    started = time.monotonic()
    stop.start()
    try:
        finished = audit_command("run", log, "--config", config)
    finally:
        stop.cancel()

    assert (finished.status, time.monotonic() - started < 6) == (130, True)
