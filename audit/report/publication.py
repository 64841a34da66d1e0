"""A run's report or a request's sheet, ready to be rendered as HTML, PDF or JSON."""

import csv
import io
import json
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from functools import partial
from typing import Any, Literal

from audit.config import Config
from audit.config.operation import ReportSettings
from audit.domain.escaping import spreadsheet_safe
from audit.domain.findings import Finding, TermScore
from audit.domain.record import RunRecord, TermExample, TermKey
from audit.report.content import Issue, Report, Sheet, build_report, build_sheet
from audit.report.drivers import terms_with_bars
from audit.report.masking import Masker
from audit.report.pdf import render_pdf
from audit.report.quoting import Quoter, masker_of
from audit.report.rendering import render_html

Format = Literal["html", "pdf", "json"]
FindExamples = Callable[[Collection[TermKey]], Mapping[TermKey, Sequence[TermExample]]]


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
        return (html() if format == "html" else render_json(content)).encode(errors="replace")


def compose(record: RunRecord, config: Config, find_examples: FindExamples, now: datetime) -> Publication:
    """An audit becomes a report, and a request a sheet."""
    settings = config.report
    quoter = Quoter(record, masker_of(record) if settings.mask else Masker(enabled=False), settings.min_texts)
    # The audit's own configuration may have been corrected since the run; another audit's has no say.
    current = config.model_dump(include={"purpose", "owner"}) if config.name == record.run.audit else {}
    purpose, owner = (current.get(key) or record.spec.settings.get(key) for key in ("purpose", "owner"))
    issue = Issue(purpose, owner, now)
    if record.run.kind == "request":
        return Publication(record, build_sheet(quoter, issue), settings, quoter.quoted)
    report = build_report(quoter, issue, find_examples(terms_with_bars(quoter)))
    return Publication(record, report, settings, quoter.quoted)


def render_json(content: Report | Sheet) -> str:
    return json.dumps(content, default=_plain, ensure_ascii=False, allow_nan=False, indent=1) + "\n"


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
