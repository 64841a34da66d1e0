"""Runs to report on, and their reports read back as a person or a program would read them."""

import json
import re
from dataclasses import replace
from html import unescape
from itertools import cycle, product
from typing import get_args

import numpy as np

from audit.checks.registry import CHECKS
from audit.domain.classifier import LabelSet
from audit.domain.explanation import Basis
from audit.domain.findings import SEVERITIES, Example
from audit.domain.logs import RejectedRow
from audit.store.database import open_database
from audit.store.outcomes import save_outcomes
from audit.store.results import add_notices, save_analysis, save_cases
from audit.store.runs import claim_run, finish_run
from tests import records
from tests.audits import ROOT, sqlite_in, write_audit
from tests.commands import audit_command
from tests.tiny import WEIGHTS, KeywordModel, KeywordModelWithStates

MARKUP = "<!-- <script>alert(1)</script> {{ 7*7 }}"


class Odd(KeywordModel):
    """Has awkward labels, never gives the last, and reads only the start of a text."""

    labels = ("=SUM(A1)", MARKUP, "101")

    def predict(self, texts):
        return np.pad(super().predict([text[:300] for text in texts]), [(0, 0), (0, 1)])

    def seen_span(self, text):
        return 0, min(len(text), 300)


class Nosy(KeywordModel):
    """Its answers rest on an address and a phone number."""

    def __init__(self):
        super().__init__(WEIGHTS | {"bloggs": -4.0, "7946": -4.0}, bias=2.0)


class Pedantic(KeywordModel):
    def __init__(self):
        super().__init__({"the": -6.0, "not": -6.0}, bias=3.0)


class Flags:
    """Each label fires on its own name."""

    labels, multi_label = ("awful", "boring", "great"), True

    def predict(self, texts):
        return np.array([[0.9 if label in text else 0.1 for label in self.labels] for text in texts])


class Prejudiced(KeywordModelWithStates):
    def __init__(self):
        super().__init__(WEIGHTS | {"gay": -15.0})


def model_named(name):
    return {"python": f"tests.reports:{name}", "python_path": str(ROOT)}


def run_on(folder, rows, *flags, model=None, version="v1", **sections):
    """Audit these rows, or texts, with the real command. `model` names a class in this file."""
    if model:
        sections["models"] = {f"'{version}'": model_named(model)}
    rows = [{"id": f"p{n}", "text": row} if isinstance(row, str) else row for n, row in enumerate(rows)]
    finished = audit_command("run", "--no-report", "--config", write_audit(folder, rows, **sections), *flags)
    assert finished.status == 0, finished.err
    return folder


def report_file(folder, format, *arguments):
    output, config = folder / f"report.{format}", folder / "audit.toml"
    where = ("--config", config) if config.exists() else ("--database", sqlite_in(folder))
    finished = audit_command("report", "--output", output, *where, *arguments)
    assert finished.status == 0, finished.err
    return output


def report_json(folder, *arguments):
    return json.loads(report_file(folder, "json", *arguments).read_text())


def report_text(folder, *arguments):
    return visible_text(report_file(folder, "html", *arguments).read_text())


def visible_text(html):
    blocks = re.sub(r"</(t[hd]|p|div|h\d|li|d[td])>", " ", re.sub(r"(?s)<style>.*?</style>", "", html))
    return " ".join(unescape(re.sub(r"<[^>]*>", "", blocks)).split())


def page_texts(pdf):
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


def database_in(folder):
    return open_database(sqlite_in(folder), create=True)


def add_crowded_run(db):
    """More of everything than a report has room for, and every name long."""
    labels = tuple(f"Complaint about subject number {number}" for number in range(60))
    sentence = "The room was good and the staff were great, but the long story of the night goes on. "
    predictions = [records.prediction(f"p{number}", sentence * 12) for number in range(len(labels))]
    [outcome] = records.explain(predictions[:1], depth="standard")
    outcomes = [
        replace(outcome, prediction_id=each.id, explanations=(replace(outcome.explanations[0], label=label),))
        for each, label in zip(predictions, cycle(labels[:30]))
    ]
    version = "a-publisher/a-model-with-a-long-name-that-was-tuned-on-complaints"
    info = replace(records.MODEL.info, version=version, label_set=LabelSet(labels))
    settings = {"purpose": sentence * 9, "owner": sentence, "findings": {"minimum_effect": 0.05}}
    spec = records.spec(sentence, models=(info,), model_version=version, baseline_version=version + "-old")
    rejected = tuple(RejectedRow("log.csv", line, sentence) for line in range(200))
    sample = records.sample(predictions, rejected=rejected, rejected_count=999)
    lease = claim_run(db, replace(spec, settings=settings), sample).lease
    save_outcomes(db, lease, [replace(each, model_version=version) for each in outcomes])
    terms = [
        replace(
            records.term(f"longishword{'s' * size}", label), model_version=version, basis=basis, documents=2
        )
        for label, size, basis in product(labels[:30], range(30), get_args(Basis)[:2])
    ]
    save_analysis(db, lease, terms, list(_crowd_of_findings(spec, labels)), ())
    save_cases(db, lease, [records.case(each.id, "awful " + each.text, "awful ") for each in predictions[:7]])
    add_notices(db, lease, [f"{number}. {sentence * 2}" for number in range(40)])
    return finish_run(db, lease).run_id


def _crowd_of_findings(spec, labels):
    figures = {"ci_low": 0.2, "ci_high": 0.4, "reference": 0.1, "observed": 0.4}
    figures |= {"observed_low": 0.3, "observed_high": 0.5, "baseline_version": spec.baseline_version}
    examples = tuple(Example(f"p{number}", labels[0], labels[1], 0.1, 0.9) for number in range(3))
    # A measure of both kinds of drift is taken once, as model drift.
    kinds = {each.name: check.kind for check in reversed(CHECKS) for each in check.measures}
    for measure, kind in kinds.items():
        for number in range({"term_effect": 60, "term_influence": 20, "label_flips": 1}.get(measure, 9)):
            yield records.finding(
                f"a long subject {number}",
                "insufficient_data" if number % 5 == 4 else "confirmed",
                SEVERITIES[-1 - number % 3],
                kind=kind,
                measure=measure,
                label=labels[number % 4],
                model_version=spec.model_version,
                group=f"protected group {number % 7}",
                note=f"Reason {number} is given here." if number % 5 == 4 else None,
                examples=examples,
                **figures,
            )
