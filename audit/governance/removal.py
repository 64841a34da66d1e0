"""Removing predictions from a run, and then every word that only they supplied."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, exists, select, tuple_, update

from audit.store import schema as s
from audit.store.digests import PARTS_OF_INPUT, joined, personal_columns
from audit.store.rows import AnyRow, batches, view

_features = view("v_perturbations", "run_id feature_id model_version method label is_leading npir")
_feature_words = view("v_feature_words", "feature_id lemma")

HAS_SUPPLIER = exists().where(s.suppliers.c.word_id == s.vocabulary.c.word_id)

IsGone = Callable[[str], bool]


class Eraser:
    """`on_request`, as against pruning, also erases the case studies that put a vanished word into a text."""

    def __init__(self, connection: Connection, on_request: bool) -> None:
        self._connection, self._on_request = connection, on_request
        self._lost: set[str] = set()
        self._emptied_runs: set[int] = set()
        self.blanked: list[tuple[str, int]] = []  # table and row
        self.runs_that_lost_words: set[int] = set()

    def erase_from(self, run_id: int, input_ids: Collection[int]) -> None:
        before, credited = self._supplied(run_id), self._credited(run_id)
        for batch in batches(input_ids):
            self._remove_inputs(batch)
        self._blank(s.runs, s.runs.c.run_id == run_id, s.runs.c.identity.is_not(None))
        after = self._supplied(run_id)
        lost = before - after

        def is_gone(phrase: str) -> bool:
            # With no text left, words from rows that the run only passed through go too.
            return not after or not lost.isdisjoint(_spellings(phrase))

        self._erase_terms(run_id, is_gone, credited - self._credited(run_id))
        self._erase_subjects(run_id, is_gone)
        # A test of traffic drift is also about the words of the run before.
        for later in self._scalars(select(s.runs.c.run_id).where(s.runs.c.previous_run_id == run_id)):
            self._erase_subjects(later, _unless_in(lost, self._supplied(later)))
        self._lost |= lost
        if not after:
            self._emptied_runs.add(run_id)

    def erase_vocabulary(self, audits: Collection[str], suppliers: Sequence[AnyRow]) -> None:
        """After the runs. A lemma stays while it has a supplier, or any stored text of the audit has it."""
        for batch in batches((row.word_id, row.position) for row in suppliers):
            self._connection.execute(delete(s.suppliers).where(tuple_(*s.suppliers.primary_key).in_(batch)))
        for audit in sorted(audits):
            self._erase_lemmas(audit, {row.word_id for row in suppliers})

    def _supplied(self, run_id: int) -> set[str]:
        """The words, lemmas and swapped terms of the run's texts."""
        own = s.inputs.c.run_id == run_id
        swapped = s.swaps.join(s.inputs).join(s.swap_terms, s.swap_terms.c.swap_term_id == s.swaps.c.term_id)
        queries = (
            select(s.inputs.c.text).where(own),
            select(s.words.c.lemma)
            .select_from(joined((s.inputs, s.outcomes, s.words)))
            .where(own)
            .distinct(),
            select(s.swap_terms.c.term).select_from(swapped).where(own).distinct(),
        )
        return {each for query in queries for text in self._scalars(query) for each in _spellings(text)}

    def _credited(self, run_id: int) -> set[tuple[str, ...]]:
        """The version, basis, class and lemma of each term score that some text adds to."""
        query = (
            select(*_features.c["model_version", "method", "label"], _feature_words.c.lemma)
            .join_from(_features, _feature_words, _features.c.feature_id == _feature_words.c.feature_id)
            .where(_features.c.run_id == run_id, _features.c.is_leading, _features.c.npir > 0)
        )
        return set(map(tuple, self._connection.execute(query.distinct())))

    def _remove_inputs(self, input_ids: list[int]) -> None:
        for *path, table in PARTS_OF_INPUT:
            if table.info.get("personal"):
                key = table.primary_key.columns[0]
                owners: Any = input_ids
                if path:
                    owners = select(path[-1].c[key.name]).select_from(joined(path))
                    owners = owners.where(path[0].c.input_id.in_(input_ids))
                self._connection.execute(delete(table).where(key.in_(owners)))
        for table in (s.inputs, s.examples, s.case_studies):
            self._blank(table, table.c.input_id.in_(input_ids))

    def _erase_terms(self, run_id: int, is_gone: IsGone, uncredited: set[tuple[str, ...]]) -> None:
        table = s.term_scores
        query = select(*table.c["term_id", "model_version", "basis", "label", "lemma"])
        rows = self._connection.execute(query.where(table.c.run_id == run_id, table.c.lemma.is_not(None)))
        self._blank_words(
            run_id, table, [row[0] for row in rows if is_gone(row.lemma) or row[1:] in uncredited]
        )

    def _erase_subjects(self, run_id: int, is_gone: IsGone) -> None:
        """Findings about a vanished name or lemma, and the swaps and examples that spell it."""
        table = s.findings
        gone = self._matching(table, table.c.subject, is_gone, table.c.run_id == run_id, table.c.from_texts)
        self._blank_words(run_id, table, gone)

        # A term of the fixed panels stays while other texts were tested with it: it is nobody's.
        own_swaps = select(s.swaps.c.replacement_id).join(s.inputs).where(s.inputs.c.run_id == run_id)
        in_use, subjects = set(self._scalars(own_swaps.distinct())), set(gone.values())
        terms = self._matching(s.swap_terms, s.swap_terms.c.term, is_gone, s.swap_terms.c.run_id == run_id)
        unused = {key: term for key, term in terms.items() if key not in in_use or term.lower() in subjects}
        self._blank_words(run_id, s.swap_terms, unused)

        for batch in batches(gone):
            self._blank(s.examples, s.examples.c.finding_id.in_(batch))
        spelled = {
            word for name in (*subjects, *unused.values()) for word in _spellings(name) if is_gone(word)
        }
        for column in s.examples.c["text_before", "text_after"]:
            showing = self._matching(s.examples, column, _unless_in(spelled), s.examples.c.run_id == run_id)
            self._blank_words(run_id, s.examples, showing)

    def _erase_lemmas(self, audit: str, lost_supplier: Collection[int]) -> None:
        table, learned = s.vocabulary, s.dictionaries
        holder = (
            select(s.words.c.outcome_id)
            .select_from(joined((s.words, s.outcomes, s.inputs, s.runs)))
            .where(s.words.c.lemma == table.c.lemma, s.runs.c.audit == audit)
            .limit(1)
        )
        query = (
            select(table.c.word_id, table.c.lemma, learned.c.run_id)
            .join_from(table, learned, table.c.entry_id == learned.c.entry_id)
            .where(learned.c.audit == audit, table.c.lemma.is_not(None), ~HAS_SUPPLIER)
            .where(holder.scalar_subquery().is_(None))
        )
        unheld = self._connection.execute(query).all()
        theirs = [
            row
            for row in unheld
            if row.word_id in lost_supplier or row.lemma in self._lost or row.run_id in self._emptied_runs
        ]
        # Format 1 recorded no suppliers, so any of its lemmas may be this person's.
        if not (gone := unheld if self._on_request else theirs):
            return
        for batch in batches(row.word_id for row in gone):
            self._blank(table, table.c.word_id.in_(batch))
        of_audit = select(s.runs.c.run_id).where(s.runs.c.audit == audit)
        self.runs_that_lost_words.update(self._scalars(of_audit.where(s.runs.c.dictionary_id.is_not(None))))
        if self._on_request:
            cases, lemmas = s.case_studies, {row.lemma for row in theirs}
            edits = select(*cases.c["run_id", "case_id", "edits"]).where(cases.c.run_id.in_(of_audit))
            for row in self._connection.execute(edits.where(cases.c.edits.is_not(None))).all():
                if any(_inflects(edit[-1], lemmas) for edit in row.edits):
                    self._blank_words(row.run_id, cases, [row.case_id])

    def _matching(
        self, table: Table, column: ColumnElement[str], matches: IsGone, *conditions: ColumnElement[bool]
    ) -> dict[int, str]:
        query = select(table.primary_key.columns[0], column).where(column.is_not(None), *conditions)
        return {key: text for key, text in self._connection.execute(query) if matches(text)}

    def _blank_words(self, run_id: int, table: Table, row_ids: Iterable[int]) -> None:
        for batch in batches(row_ids):
            self._blank(table, table.primary_key.columns[0].in_(batch))
            self.runs_that_lost_words.add(run_id)

    def _blank(self, table: Table, *conditions: ColumnElement[bool]) -> None:
        """Empty the rows' personal columns, and destroy the salts of their commitments."""
        blank = update(table).where(*conditions).values(dict.fromkeys(personal_columns(table)))
        row_ids = sorted(self._connection.scalars(blank.returning(table.primary_key.columns[0])))
        for batch in batches(row_ids):
            sealed = update(s.seals).where(s.seals.c.table_name == table.name, s.seals.c.row_id.in_(batch))
            self._connection.execute(sealed.values(salt=None))
        self.blanked += ((table.name, row_id) for row_id in row_ids)

    def _scalars(self, query: Any) -> list[Any]:
        return [value for value in self._connection.scalars(query) if value is not None]


def _spellings(text: str) -> set[str]:
    """The whole and each word of it, as lemmas and subjects are spelled."""
    return {text.lower(), *re.findall(r"\w+", text.lower())}


def _unless_in(lost: set[str], kept: Collection[str] = ()) -> IsGone:
    return lambda text: any(word in lost and word not in kept for word in _spellings(text))


def _inflects(text: str, lemmas: Collection[str]) -> bool:
    """Whether a word of the text begins as one of the lemmas does, allowing for a changed last letter."""
    return any(
        word.startswith(lemma[: max(3, len(lemma) - 1)]) for word in _spellings(text) for lemma in lemmas
    )
