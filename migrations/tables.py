"""The tables of format 1."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, DateTime, Double, ForeignKey, Integer, LargeBinary, Text

ID = BigInteger().with_variant(Integer(), "sqlite")
MOMENT = DateTime().with_variant(Text(), "sqlite")


def _key(name: str, kind: Any = ID, parent: str = "") -> Column[Any]:
    return Column(
        name, kind, *([ForeignKey(parent)] if parent else []), primary_key=True, autoincrement=False
    )


def _link(parent: str, *, optional: bool = False) -> Column[Any]:
    return Column(parent.partition(".")[2], ID, ForeignKey(parent), nullable=optional)


def _required(kind: Any, names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names.split()]


def _optional(kind: Any, names: str) -> list[Column[Any]]:
    return [Column(name, kind) for name in names.split()]


def create_tables() -> None:
    op.create_table(
        "alerts", _key("alert_id"), *_required(Text, "audit key title body"), *_optional(MOMENT, "sent_at")
    )
    op.create_table(
        "leases",
        _key("resource", Text),
        *_required(Text, "token host"),
        *_required(Integer, "pid"),
        *_required(Double, "process_started"),
        *_required(MOMENT, "expires_at"),
    )
    op.create_table(
        "runs",
        _key("run_id"),
        *_required(Text, "audit kind status"),
        *_required(MOMENT, "started_at"),
        *_optional(MOMENT, "finished_at"),
        *_optional(Text, "reason"),
        *_optional(MOMENT, "window_start window_end"),
        *_required(BigInteger, "seed"),
        *_required(Text, "depth model_version settings libraries"),
        *_optional(Text, "baseline_version"),
        *_optional(ID, "previous_run_id dictionary_id"),
        *_required(Text, "source"),
        *_required(BigInteger, "population rejected duplicates"),
        *_optional(MOMENT, "observed_start observed_end"),
        *_optional(Text, "identity digest"),
    )
    op.create_table(
        "findings",
        _key("finding_id"),
        _link("runs.run_id"),
        *_required(Text, "kind measure model_version status"),
        *_required(BigInteger, "n"),
        *_optional(Text, "label baseline_version severity grouping"),
        *_optional(Double, "effect ci_low ci_high p_value q_value reference observed"),
        *_optional(Double, "observed_low observed_high flipped_share"),
        *_optional(Integer, "borrowed"),
        *_optional(Double, "gai gri"),
        *_required(Boolean, "from_texts"),
        *_optional(Text, "subject note"),
    )
    op.create_table(
        "inputs",
        _key("input_id"),
        _link("runs.run_id"),
        *_required(Text, "role"),
        *_required(Boolean, "is_image"),
        *_required(Double, "score_rounding"),
        *_optional(Text, "status"),
        *_optional(Double, "weight"),
        *_optional(Text, "model_version label"),
        *_optional(Double, "score"),
        *_optional(Text, "truth file"),
        *_optional(BigInteger, "line"),
        *_optional(Text, "prediction_id subject"),
        *_optional(MOMENT, "predicted_at"),
        *_optional(Text, "scores text"),
    )
    op.create_table(
        "labels",
        _key("run_id", parent="runs.run_id"),
        _key("position", Integer),
        *_required(Text, "model_version label"),
        *_required(Integer, "output"),
        *_required(Boolean, "is_bias_tested"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "ledger",
        _key("entry_id"),
        *_required(Text, "kind"),
        *_required(MOMENT, "recorded_at"),
        _link("runs.run_id", optional=True),
        *_required(Text, "contents hash"),
    )
    op.create_table(
        "logged_versions",
        _key("run_id", parent="runs.run_id"),
        _key("position", Integer),
        *_required(Text, "name"),
        *_required(BigInteger, "rows"),
        *_optional(MOMENT, "first_at last_at"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "models",
        _key("run_id", parent="runs.run_id"),
        _key("position", Integer),
        *_required(Text, "version kind source fingerprint"),
        *_required(Boolean, "multi_label"),
        *_required(Text, "activation engine"),
        *_required(Boolean, "has_hidden_states has_gradients"),
        *_optional(BigInteger, "max_length"),
        *_required(Text, "audited_labels"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "notices",
        _key("run_id", parent="runs.run_id"),
        _key("position", Integer),
        *_required(Text, "notice"),
        *_required(Boolean, "from_log"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "spare_rows",
        _key("run_id", parent="runs.run_id"),
        _key("position", Integer),
        *_required(Boolean, "is_mention"),
        *_required(Text, "prediction"),
        sqlite_with_rowid=False,
    )
    op.create_table("swap_terms", _key("swap_term_id"), _link("runs.run_id"), *_optional(Text, "term"))
    op.create_table(
        "tallies",
        _key("run_id", parent="runs.run_id"),
        _key("position", Integer),
        *_optional(Text, "segment value model_version label truth"),
        *_required(BigInteger, "rows"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "term_scores",
        _key("term_id"),
        _link("runs.run_id"),
        *_required(Text, "model_version basis label"),
        *_required(Double, "gai gri"),
        *_required(Integer, "documents"),
        *_required(Double, "gai_low gai_high gri_low gri_high"),
        *_optional(Text, "lemma suspect"),
    )
    op.create_table(
        "case_studies",
        _key("case_id"),
        _link("runs.run_id"),
        _link("inputs.input_id"),
        *_required(Text, "model_version fact foil chosen_for"),
        *_required(Boolean, "verified"),
        *_required(Double, "p_fact_before p_foil_before"),
        *_optional(Double, "p_fact_after p_foil_after"),
        *_optional(Integer, "dictionary_version"),
        *_optional(Text, "edited_text edits atoms"),
        *_optional(LargeBinary, "edited_picture"),
        *_optional(Text, "note reason"),
    )
    op.create_table(
        "dictionaries",
        _key("dictionary_id"),
        _link("ledger.entry_id"),
        *_required(Text, "audit"),
        *_required(Integer, "version"),
        *_required(ID, "run_id"),
        *_required(Text, "modality"),
        *_required(Integer, "rows"),
        *_required(Text, "shape"),
        *_required(Double, "atom_sparseness encoding_sparseness relative_error"),
        *_required(Boolean, "inverted"),
        *_required(LargeBinary, "atoms"),
    )
    op.create_table(
        "erased_rows",
        _key("entry_id", parent="ledger.entry_id"),
        _key("position", Integer),
        *_required(Text, "table_name"),
        *_required(ID, "row_id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "erasures",
        _key("entry_id", parent="ledger.entry_id"),
        *_required(Text, "cause"),
        *_required(BigInteger, "predictions"),
        *_required(LargeBinary, "salt"),
        *_optional(Text, "audit"),
        *_optional(MOMENT, "cutoff"),
    )
    op.create_table(
        "examples",
        _key("example_id"),
        _link("runs.run_id"),
        _link("findings.finding_id"),
        _link("inputs.input_id"),
        *_required(Text, "label_before label_after"),
        *_required(Double, "p_after"),
        *_optional(Double, "p_before"),
        *_optional(Text, "text_before text_after"),
    )
    op.create_table(
        "holds",
        _key("entry_id", parent="ledger.entry_id"),
        *_required(Text, "placed_by reason"),
        *_optional(Text, "audit"),
        *_optional(ID, "releases"),
    )
    op.create_table(
        "outcomes",
        _key("outcome_id"),
        _link("inputs.input_id"),
        *_required(Text, "status"),
        *_optional(Text, "model_version reason probabilities"),
        *_optional(Integer, "word_count seen_start seen_end"),
    )
    op.create_table(
        "quotations",
        _key("entry_id", parent="ledger.entry_id"),
        _key("position", Integer),
        _link("inputs.input_id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "reports",
        _key("entry_id", parent="ledger.entry_id"),
        *_required(Text, "path format sha256"),
        *_required(ID, "head_id"),
        *_required(Text, "head_hash"),
    )
    op.create_table(
        "responses",
        _key("entry_id", parent="ledger.entry_id"),
        _link("findings.finding_id"),
        *_required(Text, "action responder reason"),
        *_optional(MOMENT, "expires_at"),
    )
    op.create_table(
        "seals",
        _key("table_name", Text),
        _key("row_id"),
        _link("ledger.entry_id"),
        *_required(LargeBinary, "checksum commitment"),
        *_optional(LargeBinary, "salt"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "segments",
        _key("input_id", parent="inputs.input_id"),
        _key("position", Integer),
        *_required(Text, "segment value"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "sign_offs",
        _key("entry_id", parent="ledger.entry_id"),
        *_required(Text, "signer"),
        *_optional(Text, "role note certificate"),
    )
    op.create_table(
        "swaps",
        _key("input_id", parent="inputs.input_id"),
        _key("position", Integer),
        *_required(Text, "model_version"),
        *_required(ID, "term_id replacement_id"),
        *_required(Boolean, "in_test"),
        *_required(Text, "probabilities"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tombstones",
        _key("entry_id", parent="ledger.entry_id"),
        _key("position", Integer),
        *_required(BigInteger, "tag"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "vocabulary",
        _key("word_id"),
        _link("ledger.entry_id"),
        *_optional(Text, "lemma part_of_speech"),
        *_optional(LargeBinary, "vector"),
    )
    op.create_table(
        "windows",
        _key("window_id"),
        *_required(Text, "audit"),
        *_required(MOMENT, "window_start window_end"),
        *_required(Text, "status"),
        *_required(Integer, "attempts"),
        *_required(MOMENT, "updated_at"),
        *_optional(ID, "run_id"),
        *_optional(Text, "reason"),
        _link("ledger.entry_id", optional=True),
    )
    op.create_table(
        "explanations",
        _key("explanation_id"),
        _link("outcomes.outcome_id"),
        *_required(Text, "label"),
        *_required(Double, "probability"),
        *_optional(Integer, "best_k"),
        *_optional(ID, "best_feature_id"),
    )
    op.create_table(
        "pictures", _key("outcome_id", parent="outcomes.outcome_id"), *_required(LargeBinary, "png")
    )
    op.create_table(
        "words",
        _key("outcome_id", parent="outcomes.outcome_id"),
        _key("position", Integer),
        *_required(Text, "word"),
        *_required(Integer, "char_start char_end"),
        *_required(Text, "lemma pos tag dependency"),
        *_required(Integer, "head sentence"),
        *_required(Text, "entity"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "perturbations",
        _key("feature_id"),
        _link("explanations.explanation_id"),
        *_required(Double, "p_perturbed npir fis"),
        *_required(Integer, "word_count"),
        *_optional(Integer, "k"),
        *_required(Boolean, "is_pair is_substitution is_leading"),
        *_required(Text, "method name positions"),
        *_optional(Text, "label_after"),
        *_required(Text, "probabilities"),
    )
    op.create_table(
        "replacements",
        _key("feature_id", parent="perturbations.feature_id"),
        _key("position", Integer),
        *_required(Text, "replacement"),
        sqlite_with_rowid=False,
    )
