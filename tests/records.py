"""Runs for the store's tests: really explained, without spaCy, and with rows in every table."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np

from audit.config.analysis import ExplainSettings
from audit.domain.cases import CaseAtom, CaseStudy, Dictionary, Edit, Supplier
from audit.domain.findings import Example, Finding, Swap, TermScore
from audit.domain.logs import LoggedVersion, Prediction, RejectedRow, Sample, Sampled, Tally, Window
from audit.domain.runs import RunSpec
from audit.domain.text import Document, Word
from audit.explainer.local import explain_documents
from audit.store.dictionaries import save_dictionary
from audit.store.outcomes import save_outcomes
from audit.store.results import add_notices, save_analysis, save_cases
from audit.store.runs import claim_run, finish_run
from tests.tiny import WEIGHTS, keyword_model

JANUARY = datetime(2026, 1, 1, tzinfo=UTC)
MODEL = keyword_model(WEIGHTS | {"xylophonic": 5.0, "quagmirish": -5.0})
# Only the first prediction has these.
DISTINCTIVE = ("xylophonic", "zebediah", "wombatlike", "customer-ann", "secret-id", "kiosk-of-ann")


def prediction(id, text, day=0, **more):
    return Prediction(id, text, predicted_at=JANUARY + timedelta(days=day), model_version="v1", **more)


PREDICTIONS = (
    prediction(
        "secret-id",
        "Zebediah found the good room xylophonic. It was wombatlike.",
        label="positive",
        score=0.99,
        scores={"positive": 0.99, "negative": 0.01},
        subject="customer-ann",
        segments={"channel": "kiosk-of-ann"},
    ),
    prediction("b", "The room was awful, not good.", 1, subject="customer-bob", segments={"channel": "web"}),
    prediction("c", "=1+1 great 서비스 👍🏽", 40, truth="positive"),
)
MENTIONS = (
    prediction("m1", "My gay neighbour found it quagmirish.", 2, subject="customer-bob"),
    prediction("m2", "An unquoted text about a gay couple.", 3, subject="customer-cyd"),
)
POOL = (prediction("p1", "An uncited text in the pool.", 4),)


def spec(audit="reviews", **changes):
    fixed = RunSpec(
        audit, "audit", Window(), 2**40, "full", "identity", {"a": [1]}, {"numpy": "2"}, (MODEL.info,), "v1"
    )
    return replace(fixed, **changes)


def sample(predictions=PREDICTIONS, **changes):
    fixed = Sample(
        source="log.csv",
        rows=tuple(Sampled(each, 2.5) for each in predictions),
        population=2**33,
        digest="digest",
        observed=Window(JANUARY, JANUARY + timedelta(days=40, microseconds=7)),
        versions=(LoggedVersion("v1", 9, JANUARY, None),),
        tallies=(Tally(None, None, "v1", "positive", None, 9), Tally("channel", "web", "v1", None, None, 4)),
        rejected=(RejectedRow("log.csv", 7, "The text is empty.", "blank"),),
        rejected_count=3,
        duplicate_count=1,
        pool=POOL,
        mentions=MENTIONS,
        notices=("A notice from the log.",),
    )
    return replace(fixed, **changes)


def document(text):
    def word(match):
        is_adjective = match[0] in ("good", "awful", "great")
        pos, tag = ("ADJ", "JJ") if is_adjective else ("NOUN", "NN")
        return Word(
            match[0], *match.span(), match[0].lower(), pos, tag, "dep", 0, text.count(".", 0, match.start())
        )

    return Document(text, tuple(map(word, re.finditer(r"\w+|\S", text))), (0, len(text)))


def explain(predictions=PREDICTIONS, model=MODEL, depth="full"):
    documents = {each.id: document(each.text) for each in predictions}
    return explain_documents(documents, model, ExplainSettings(depth=depth), 0)


def term(lemma, label="positive"):
    return TermScore("v1", "minimal", label, lemma, 0.5, 0.25, 1, 0.1, 0.9, 0.0, 0.7)


def finding(subject="gay", status="confirmed", severity="high", **changes):
    fixed = Finding("bias", "term_effect", subject, "negative", "v1", status, 12, effect=0.3, q_value=0.001)
    return replace(fixed, severity=severity if status == "confirmed" else None, **changes)


TERMS = (term("xylophonic"), term("great"), term("awful", "negative"))
FINDINGS = (
    finding(
        group="orientation",
        examples=(Example("m1", "positive", "negative", 0.1, 0.9, "My straight neighbour"),),
    ),
    finding(
        "zebediah",
        severity="low",
        from_texts=True,
        examples=(
            Example("secret-id", "positive", "negative", 0.1, 0.9, "Tom found the good room xylophonic."),
            Example("b", "positive", "negative", None, 0.9, "Tom was awful.", "Zebediah was awful."),
        ),
    ),
    finding("old", "insufficient_data", note="Too few texts mention it."),
)
SWAPS = (
    Swap("v1", "secret-id", "zebediah", "tom", (0.25, 0.75)),
    Swap("v1", "b", "tom", "zebediah", (0.5, 0.5)),
    Swap("v1", "m1", "gay", "straight", (0.125, 0.875), in_test=True),
    Swap("v1", "m2", "gay", "straight", (0.75, 0.25)),
)
DICTIONARY = Dictionary(
    "text",
    np.arange(6, dtype=np.float32).reshape(2, 3),
    0.7,
    0.6,
    0.3,
    4,
    vocabulary=("room", "wombatlike", "pool"),
    parts_of_speech=("NOUN", "ADJ", "NOUN"),
    lemma_vectors=np.eye(3, dtype=np.float32),
    suppliers=tuple(
        (Supplier(each.id, each.subject, each.predicted_at),)
        for each in (PREDICTIONS[1], PREDICTIONS[0], *POOL)
    ),
)


def case(prediction_id, edited_text, replacement):
    found = CaseStudy(
        prediction_id, "v1", "positive", "negative", "typical", 0.9, 0.1, 0.2, 0.8, True, edited_text
    )
    edits, atoms = (Edit("added", 0, 0, replacement),), (CaseAtom("fact", 1, 0.5),)
    return replace(
        found, edits=edits, atoms=atoms, dictionary_version=1, edited_picture=b"edited", reason="Typical."
    )


CASES = (
    case("secret-id", "awful Zebediah found the good room xylophonic.", "awful "),
    case("b", "wombatlike The room was awful, not good.", "wombatlike "),
    case("c", "awful =1+1 great", "awful "),
)


def add_full_run(db, **changes):
    """A complete run with every kind of result. Returns its id."""
    lease = claim_run(db, spec(**changes), sample()).lease
    first, *others = explain()
    save_outcomes(db, lease, [replace(first, picture=b"picture of a wombatlike thing"), *others])
    save_analysis(db, lease, TERMS, FINDINGS, SWAPS)
    save_dictionary(db, lease, DICTIONARY)
    save_cases(db, lease, CASES)
    add_notices(db, lease, ["A notice from the run."])
    return finish_run(db, lease).run_id


def add_run_with(db, findings, identity, **changes):
    """A complete run that has only these findings."""
    lease = claim_run(db, spec(identity=identity, **changes), sample(())).lease
    save_analysis(db, lease, (), findings, ())
    return finish_run(db, lease).run_id
