"""Writing a run's report or a request's sheet as HTML, PDF or JSON, and entering each file in the ledger."""

import csv
import hashlib
import io
import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, Literal, get_args

from audit.config import Config
from audit.config.operation import ReportSettings
from audit.domain.escaping import spreadsheet_safe
from audit.domain.findings import Finding, TermScore
from audit.domain.record import RunRecord
from audit.errors import AuditError, UsageError
from audit.governance.checked import checked
from audit.notices import log
from audit.report.content import Issue, Report, Sheet, build_report, build_sheet
from audit.report.drivers import terms_with_bars
from audit.report.masking import Masker
from audit.report.pdf import PangoMissingError, render_pdf
from audit.report.quoting import Quoter, masker_of
from audit.report.rendering import render_html
from audit.report.stored_explanations import load_term_examples
from audit.report.stored_run import load_record
from audit.store.database import Database
from audit.store.ledger import record_report
from audit.store.runs import get_run

Format = Literal["html", "pdf", "json"]


@dataclass(frozen=True, slots=True)
class Publication:
    record: RunRecord
    content: Report | Sheet
    settings: ReportSettings
    quoted: Collection[str]  # the predictions whose texts it holds

    def render(self, format: Format) -> bytes:
        content = self.content
        template = "report.html.j2" if isinstance(content, Report) else "sheet.html.j2"
        html = partial(render_html, template, self.settings, content=content, on_paper=format == "pdf")
        if format == "pdf":
            tables = attachments(content) if isinstance(content, Report) else {}
            return render_pdf(html, content.stamp, tables, content.heading.issue.issued_at)
        if format == "html":
            return html().encode(errors="replace")
        text = json.dumps(content, default=_plain, ensure_ascii=False, allow_nan=False, indent=1)
        return f"{text}\n".encode(errors="replace")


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
    """An audit becomes a report, and a request a sheet."""
    settings = config.report
    with checked(db, run_id, with_trend=True) as snapshot:
        record = load_record(snapshot, run_id)
        masker = masker_of(record) if settings.mask else Masker(enabled=False)
        quoter = Quoter(record, masker, settings.min_texts)
        # The audit's own configuration may have been corrected since the run; another audit's has no say.
        current = config.model_dump(include={"purpose", "owner"}) if config.name == record.run.audit else {}
        purpose, owner = (current.get(key) or record.spec.settings.get(key) for key in ("purpose", "owner"))
        issue = Issue(purpose, owner, datetime.now(UTC))
        if record.run.kind == "request":
            return Publication(record, build_sheet(quoter, issue), settings, quoter.quoted)
        examples = load_term_examples(snapshot, run_id, record.spec.model_version, terms_with_bars(quoter))
        return Publication(record, build_report(quoter, issue, examples), settings, quoter.quoted)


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


def attachments(report: Report) -> dict[str, str]:
    """CSV by file name."""
    finding = [field.name for field in fields(Finding) if field.name != "examples"]
    term = [field.name for field in fields(TermScore)]
    tests = (
        _plain(entry.finding) | _plain(entry) | {"response": entry.response and entry.response.action}
        for entry in report.findings.tests
    )
    return {
        "findings.csv": _csv(["finding_id", *finding, "trend", "response", "sentence"], tests),
        "terms.csv": _csv(term, map(_plain, report.term_scores)),
    }


def _plain(value: Any) -> Any:
    if isinstance(value, datetime):
        return value.isoformat()
    return {field.name: getattr(value, field.name) for field in fields(value)}


def _csv(columns: list[str], rows: Iterable[Mapping[str, object]]) -> str:
    file = io.StringIO("\ufeff")  # without the mark, Excel misreads UTF-8
    file.seek(1)
    writer = csv.writer(file)
    writer.writerow(columns)
    writer.writerows([spreadsheet_safe(row[column]) for column in columns] for row in rows)
    return file.getvalue()
