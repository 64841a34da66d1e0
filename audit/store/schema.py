"""The tables behind the views. Alembic creates them, and a test keeps the two in step.

A table with `personal` columns can be erased row by row: those columns become NULL, and the ledger holds only
a salted commitment to them. A table marked `personal` as a whole hangs from `inputs` and loses its rows.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
)

from audit.store.columns import Id, Json, Moment, Words

metadata = MetaData(naming_convention={"ix": "ix_%(table_name)s_%(column_0_N_name)s"})


def _key(name: str) -> Column[Any]:
    return Column(name, Id, primary_key=True, autoincrement=False)


def _link(target: str, name: str = "", *, key: bool = False, optional: bool = False) -> Column[Any]:
    name = name or target.partition(".")[2]
    return Column(
        name, Id, ForeignKey(target), primary_key=key, index=not key, nullable=optional, autoincrement=False
    )


def _position() -> Column[Any]:
    return Column("position", Integer, primary_key=True)


def _required(**types: Any) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name, kind in types.items()]


def _optional(**types: Any) -> list[Column[Any]]:
    return [Column(name, kind) for name, kind in types.items()]


def _personal(**types: Any) -> list[Column[Any]]:
    return [Column(name, kind, info={"personal": True}) for name, kind in types.items()]


def _since(format: int, columns: list[Column[Any]]) -> list[Column[Any]]:
    """Columns that a later format added. They come last in their table, and are NULL in older rows."""
    for column in columns:
        column.info["since"] = format
    return columns


def _text_index(column: str) -> Index:
    """PostgreSQL's usual index refuses a value over 2,700 bytes, and one word of a log can be longer."""
    return Index(None, column, postgresql_using="spgist")


def _list_in(parent: str, name: str, *columns: Any, personal: bool = False) -> Table:
    """An ordered list that belongs to one row of `parent`."""
    keys = (_link(parent, key=True), _position())
    return Table(name, metadata, *keys, *columns, info={"personal": personal}, sqlite_with_rowid=False)


RUN, INPUT, ENTRY = "runs.run_id", "inputs.input_id", "ledger.entry_id"

# What was asked, and what the log held

runs = Table(
    "runs",
    metadata,
    _key("run_id"),
    *_required(audit=Words, kind=Words, status=Words, started_at=Moment),
    *_optional(finished_at=Moment, reason=Words, window_start=Moment, window_end=Moment),
    *_required(seed=BigInteger, depth=Words, model_version=Words, settings=Json, libraries=Json),
    *_optional(baseline_version=Words, previous_run_id=Id, dictionary_id=Id),
    *_required(source=Words, population=BigInteger, rejected=BigInteger, duplicates=BigInteger),
    *_optional(observed_start=Moment, observed_end=Moment),
    # Hashes of a short log would give its texts away.
    *_personal(identity=Words, digest=Words),
    Index(None, "audit"),
)
models = _list_in(
    RUN,
    "models",
    *_required(version=Words, kind=Words, source=Words, fingerprint=Words, multi_label=Boolean),
    *_required(activation=Words, engine=Words, has_hidden_states=Boolean, has_gradients=Boolean),
    *_optional(max_length=BigInteger),
    *_required(audited_labels=Json),
    *_since(2, _optional(thresholds=Json, thresholds_from=Words)),
)
labels = _list_in(
    RUN, "labels", *_required(model_version=Words, label=Words, output=Integer, is_bias_tested=Boolean)
)
logged_versions = _list_in(
    RUN,
    "logged_versions",
    *_required(name=Words, rows=BigInteger),
    *_optional(first_at=Moment, last_at=Moment),
)
tallies = _list_in(
    RUN,
    "tallies",
    *_optional(segment=Words, value=Words, model_version=Words, label=Words, truth=Words),
    *_required(rows=BigInteger),
    *_since(2, _optional(weight=Double)),
)
notices = _list_in(RUN, "notices", *_required(notice=Words, from_log=Boolean))

# `role` is sampled, cited (by a swap, an example or a case study) or rejected.
inputs = Table(
    "inputs",
    metadata,
    _key("input_id"),
    _link(RUN),
    *_required(role=Words, is_image=Boolean, score_rounding=Double),
    *_optional(status=Words, weight=Double, model_version=Words, label=Words, score=Double, truth=Words),
    *_optional(file=Words, line=BigInteger),
    *_personal(prediction_id=Words, subject=Words, predicted_at=Moment, scores=Json, text=Words),
    *_since(2, _personal(names=Json)),
    _text_index("prediction_id"),
    _text_index("subject"),
    Index(None, "run_id", "role", "status"),
)
segments = _list_in(INPUT, "segments", *_required(segment=Words, value=Words), personal=True)

# Local explanations

outcomes = Table(
    "outcomes",
    metadata,
    _key("outcome_id"),
    _link(INPUT),
    *_required(status=Words),
    *_optional(model_version=Words, reason=Words, probabilities=Json),
    *_optional(word_count=Integer, seen_start=Integer, seen_end=Integer),
)
words = _list_in(
    "outcomes.outcome_id",
    "words",
    *_required(word=Words, char_start=Integer, char_end=Integer, lemma=Words, pos=Words, tag=Words),
    *_required(dependency=Words, head=Integer, sentence=Integer, entity=Words),
    _text_index("lemma"),
    personal=True,
)
pictures = Table(
    "pictures",
    metadata,
    _link("outcomes.outcome_id", key=True),
    *_required(png=LargeBinary),
    info={"personal": True},
)
explanations = Table(
    "explanations",
    metadata,
    _key("explanation_id"),
    _link("outcomes.outcome_id"),
    *_required(label=Words, probability=Double),
    *_optional(best_k=Integer, best_feature_id=Id),
)
# Most of the database. `positions` holds six words a character, and `label_after` is NULL if unchanged.
perturbations = Table(
    "perturbations",
    metadata,
    _key("feature_id"),
    _link("explanations.explanation_id"),
    *_required(p_perturbed=Double, npir=Double, fis=Double, word_count=Integer),
    *_optional(k=Integer),
    *_required(is_pair=Boolean, is_substitution=Boolean, is_leading=Boolean),
    *_required(method=Words, name=Words, positions=Words),
    *_optional(label_after=Words),
    *_required(probabilities=Json),
    *_since(2, _optional(is_smallest=Boolean)),
)
replacements = _list_in(
    "perturbations.feature_id", "replacements", *_required(replacement=Words), personal=True
)

# What the analysis found

term_scores = Table(
    "term_scores",
    metadata,
    _key("term_id"),
    _link(RUN),
    *_required(model_version=Words, basis=Words, label=Words, gai=Double, gri=Double, documents=Integer),
    *_required(gai_low=Double, gai_high=Double, gri_low=Double, gri_high=Double),
    *_personal(lemma=Words, suspect=Words),
    _text_index("lemma"),
)
findings = Table(
    "findings",
    metadata,
    _key("finding_id"),
    _link(RUN),
    *_required(kind=Words, measure=Words, model_version=Words, status=Words, n=BigInteger),
    *_optional(label=Words, baseline_version=Words, severity=Words, grouping=Words),
    *_optional(effect=Double, ci_low=Double, ci_high=Double, p_value=Double, q_value=Double),
    *_optional(reference=Double, observed=Double, observed_low=Double, observed_high=Double),
    *_optional(flipped_share=Double, borrowed=Integer, gai=Double, gri=Double),
    *_required(from_texts=Boolean),
    *_personal(subject=Words, note=Words),
    *_since(2, _optional(is_fix=Boolean)),
    _text_index("subject"),
    Index(None, "status"),
)
examples = Table(
    "examples",
    metadata,
    _key("example_id"),
    _link(RUN),
    _link("findings.finding_id"),
    _link(INPUT),
    *_required(label_before=Words, label_after=Words, p_after=Double),
    *_optional(p_before=Double),
    *_personal(text_before=Words, text_after=Words),
)
swap_terms = Table("swap_terms", metadata, _key("swap_term_id"), _link(RUN), *_personal(term=Words))
swaps = _list_in(
    INPUT,
    "swaps",
    *_required(model_version=Words, term_id=Id, replacement_id=Id, in_test=Boolean, probabilities=Json),
    personal=True,
)
case_studies = Table(
    "case_studies",
    metadata,
    _key("case_id"),
    _link(RUN),
    _link(INPUT),
    *_required(model_version=Words, fact=Words, foil=Words, chosen_for=Words, verified=Boolean),
    *_required(p_fact_before=Double, p_foil_before=Double),
    *_optional(p_fact_after=Double, p_foil_after=Double, dictionary_version=Integer),
    *_personal(edited_text=Words, edits=Json, atoms=Json, edited_picture=LargeBinary),
    *_personal(note=Words, reason=Words),
)
dictionaries = Table(
    "dictionaries",
    metadata,
    _key("dictionary_id"),
    _link(ENTRY),
    *_required(audit=Words, version=Integer, run_id=Id, modality=Words, rows=Integer, shape=Json),
    *_required(atom_sparseness=Double, encoding_sparseness=Double, relative_error=Double),
    *_required(inverted=Boolean, atoms=LargeBinary),
)
vocabulary = Table(
    "vocabulary",
    metadata,
    _key("word_id"),
    _link(ENTRY),
    *_personal(lemma=Words, part_of_speech=Words, vector=LargeBinary),
    _text_index("lemma"),
)

# The ledger, and the events that its entries stand for

ledger = Table(
    "ledger",
    metadata,
    _key("entry_id"),
    *_required(kind=Words, recorded_at=Moment),
    _link(RUN, optional=True),
    *_required(contents=Words, hash=Words),
    *_since(2, _optional(format=Integer)),
)
seals = Table(
    "seals",
    metadata,
    Column("table_name", Words, primary_key=True),
    _key("row_id"),
    _link(ENTRY),
    *_required(checksum=LargeBinary, commitment=LargeBinary),
    *_personal(salt=LargeBinary),
    sqlite_with_rowid=False,
)
responses = Table(
    "responses",
    metadata,
    _link(ENTRY, key=True),
    _link("findings.finding_id"),
    *_required(action=Words, responder=Words, reason=Words),
    *_optional(expires_at=Moment),
)
sign_offs = Table(
    "sign_offs",
    metadata,
    _link(ENTRY, key=True),
    *_required(signer=Words),
    *_optional(role=Words, note=Words, certificate=Words),
)
reports = Table(
    "reports",
    metadata,
    _link(ENTRY, key=True),
    *_required(path=Words, format=Words, sha256=Words, head_id=Id, head_hash=Words),
    Index(None, "sha256"),
)
quotations = _list_in(ENTRY, "quotations", _link(INPUT))
holds = Table(
    "holds",
    metadata,
    _link(ENTRY, key=True),
    *_required(placed_by=Words, reason=Words),
    *_optional(audit=Words, releases=Id),
)
erasures = Table(
    "erasures",
    metadata,
    _link(ENTRY, key=True),
    *_required(cause=Words, predictions=BigInteger, salt=LargeBinary),
    *_optional(audit=Words, cutoff=Moment),
)
erased_rows = _list_in(
    ENTRY, "erased_rows", *_required(table_name=Words, row_id=Id), Index(None, "table_name", "row_id")
)
tombstones = _list_in(ENTRY, "tombstones", *_required(tag=BigInteger))
windows = Table(
    "windows",
    metadata,
    _key("window_id"),
    *_required(audit=Words, window_start=Moment, window_end=Moment, status=Words, attempts=Integer),
    *_required(updated_at=Moment),
    *_optional(run_id=Id, reason=Words),
    _link(ENTRY, optional=True),
    Index(None, "audit", "window_end", unique=True),
)

# What the ledger does not cover: no figure rests on it

# A few of the log's rows that gave a dictionary each lemma. Most were never sampled.
suppliers = _list_in(
    "vocabulary.word_id",
    "suppliers",
    *_required(prediction_id=Words, predicted_at=Moment),
    *_optional(subject=Words),
    personal=True,
)
leases = Table(
    "leases",
    metadata,
    Column("resource", Words, primary_key=True),
    *_required(token=Words, host=Words, pid=Integer, process_started=Double, expires_at=Moment),
)
# The rows beyond the sample that an unfinished run needs in order to continue.
spare_rows = _list_in(
    RUN,
    "spare_rows",
    *_required(is_mention=Boolean, prediction=Json),
    personal=True,
)
alerts = Table(
    "alerts",
    metadata,
    _key("alert_id"),
    *_required(audit=Words, key=Words, title=Words, body=Words),
    *_optional(sent_at=Moment),
    Index(None, "audit", "key", unique=True),
)
