"""Writing a run's report, or a request's sheet, and entering each file in the ledger."""

import hashlib
import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import get_args

from audit.config import Config
from audit.errors import AuditError, UsageError
from audit.governance.checked import checked
from audit.notices import log
from audit.report.pdf import PangoMissingError
from audit.report.publication import Format, Publication, compose
from audit.report.stored_explanations import load_term_examples
from audit.report.stored_run import load_record
from audit.store.database import Database
from audit.store.ledger import record_report
from audit.store.runs import get_run


def write_reports(config: Config, db: Database, run_id: int) -> list[Path]:
    """The HTML and the PDF. Without Pango, the HTML alone and a notice."""
    publication, (html, pdf) = compose_report(config, db, run_id), report_paths(config, db, run_id)
    _save(db, publication, html, "html", publication.render("html"))
    try:
        _save(db, publication, pdf, "pdf", publication.render("pdf"))
    except PangoMissingError as error:
        log.warning(str(error))
        return [html]
    return [html, pdf]


def write_report(
    config: Config,
    db: Database,
    run_id: int,
    format: Format | None = None,
    output: Path | None = None,
    finish: Callable[[bytes], bytes] = bytes,
) -> Path:
    """One file. `finish` may change its bytes, as a signature does, before the ledger records them."""
    format = choose_format(format, output)
    path = output or report_path(config, db, run_id, format)
    publication = compose_report(config, db, run_id)
    _save(db, publication, path, format, finish(publication.render(format)))
    return path


def choose_format(format: Format | None, output: Path | None) -> Format:
    """By default the file's own ending, or PDF."""
    if output is None:
        return format or "pdf"
    ending = output.suffix.lower().removeprefix(".")
    named = next((each for each in get_args(Format) if ending in (each, each.removesuffix("l"))), None)
    if named is None or format not in (None, named):
        endings = f".{format}" if format else ".pdf, .html or .json"
        raise UsageError(f"{output} does not end in {endings}; give --output a file name that does.")
    return named


def report_paths(config: Config, db: Database, run_id: int) -> list[Path]:
    """Where `write_reports` puts the HTML and the PDF."""
    return [report_path(config, db, run_id, format) for format in ("html", "pdf")]


def report_path(config: Config, db: Database, run_id: int, format: Format) -> Path:
    run = get_run(db, run_id)
    name = re.sub(r"\W+", "-", run.audit).strip("-")[:50] or "audit"
    kind = "run" if run.kind == "audit" else "decision"
    return config.reports / f"{name}-{run.started_at:%Y-%m-%d}-{kind}-{run_id}.{format}"


def compose_report(config: Config, db: Database, run_id: int) -> Publication:
    with checked(db, run_id, with_trend=True) as snapshot:
        record = load_record(snapshot, run_id)
        examples = partial(load_term_examples, snapshot, run_id, record.spec.model_version)
        return compose(record, config, examples, datetime.now(UTC))


def _save(db: Database, publication: Publication, path: Path, format: Format, data: bytes) -> None:
    """The file takes its name only when it is whole and the ledger knows whom it quotes."""
    record, draft = publication.record, path.with_name(f".{path.name}.partial")
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            # It quotes users' texts, so like the database it is its owner's alone from the first byte.
            draft.unlink(missing_ok=True)
            draft.touch(mode=0o600, exist_ok=False)
            draft.write_bytes(data)
            digest = hashlib.sha256(data).hexdigest()
            record_report(db, record.run.run_id, path, format, digest, record.head, publication.quoted)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise AuditError(
            f"Cannot write {path} ({error.strerror}); put that right, then run "
            f"`audit report {record.run.run_id}`."
        ) from None
