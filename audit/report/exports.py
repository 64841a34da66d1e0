"""Content as data: JSON, and the tables attached to a PDF."""

import csv
import io
import json
from collections.abc import Iterable, Mapping
from dataclasses import fields
from datetime import datetime
from typing import Any

from audit.domain.findings import Finding, TermScore
from audit.domain.spreadsheets import spreadsheet_safe
from audit.report.content import Report, Sheet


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
