"""Counts over every usable row of the window."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from audit.domain.classifier import Array
from audit.domain.labels import fold_label
from audit.domain.logs import LoggedVersion, Tally, Window
from audit.errors import AuditError
from audit.sources.fields import SEGMENT
from audit.sources.rows import Speller, mix
from audit.sources.spool import Rows
from audit.sources.tables import as_mask

MAX_STRATA = 5000
MAX_TALLIES = 100_000

MAX_FRACTIONS = 10  # classes named like 0.25

# Version and folded label, empty where none is logged; and whether the score is below one half.
Stratum = tuple[str, str, bool]
Cell = tuple[str | None, str | None, str | None, str | None, str | None]  # a Tally without its count
_CLASS_COLUMNS = ["model_version", "prediction", "truth"]


def _stratum_name(label: str) -> str:
    """Rows with several labels are one stratum, since their combinations can run into thousands."""
    return '["several"]' if label.startswith('["') else fold_label(label)


class Census:
    def __init__(self, segments: Sequence[str]) -> None:
        self.population = 0
        self.strata: dict[Stratum, int] = {}  # each one's number
        self.stratum_rows: Counter[Stratum] = Counter()
        self._segments = list(dict.fromkeys(segments))
        self._cells: Counter[Cell] = Counter()
        self._weights: defaultdict[Cell, float] = defaultdict(float)
        self._times: dict[str | None, list[datetime]] = {}  # by version: the first and the last
        self._sums = [0, 0]

    def add(self, rows: Rows) -> Array:
        """Returns the number of each row's stratum."""
        self.population += len(rows.positions)
        content = rows.column("content").to_numpy()
        self._sums = [
            (total + int(mix(content, seed).sum())) % 2**64 for seed, total in enumerate(self._sums)
        ]
        names = [*_CLASS_COLUMNS, "timestamp", "weight", *(SEGMENT + segment for segment in self._segments)]
        table = pa.table({name: rows.column(name) for name in names})
        for segment in (None, *self._segments):
            self._tally(table, segment)
        spans = table.group_by("model_version", use_threads=False).aggregate([("timestamp", "min_max")])
        for span in spans.to_pylist():
            times = [*self._times.get(span["model_version"], []), *span["timestamp_min_max"].values()]
            if times := [time.astimezone(UTC) for time in times if time]:
                self._times[span["model_version"]] = [min(times), max(times)]
        return self._stratify(
            rows.column("model_version"), rows.column("prediction"), as_mask(rows.column("is_low"))
        )

    def _tally(self, table: pa.Table, segment: str | None) -> None:
        value = [] if segment is None else [SEGMENT + segment]
        groups = table.group_by(_CLASS_COLUMNS + value, use_threads=False)
        for group in groups.aggregate([([], "count_all"), ("weight", "sum")]).to_pylist():
            version, label, truth = (group[name] for name in _CLASS_COLUMNS)
            cell = (segment, group[value[0]] if value else None, version, label, truth)
            self._cells[cell] += group["count_all"]
            self._weights[cell] += group["weight_sum"]
        if len(self._cells) > MAX_TALLIES:
            remedy = "use a coarser column in source.segments" if segment else "check source.columns"
            raise AuditError(
                f"The log has over {MAX_TALLIES:,} combinations of version, prediction, truth "
                f"and segment; {remedy}."
            )

    def _stratify(self, versions: pa.Array, labels: pa.Array, is_low: Array) -> Array:
        versions, labels = (pc.dictionary_encode(each.fill_null("")) for each in (versions, labels))
        version_names, label_names = versions.dictionary.to_pylist(), labels.dictionary.to_pylist()
        codes = versions.indices.to_numpy().astype(np.int64) * len(label_names) + labels.indices.to_numpy()
        distinct, inverse, counts = np.unique(2 * codes + is_low, return_inverse=True, return_counts=True)
        numbers = []
        for code, count in zip(distinct.tolist(), counts.tolist(), strict=True):
            version, label = divmod(code // 2, len(label_names))
            stratum = (version_names[version], _stratum_name(label_names[label]), bool(code % 2))
            numbers.append(self.strata.setdefault(stratum, len(self.strata)))
            self.stratum_rows[stratum] += count
        self._check_classes()
        return np.array(numbers, np.int64)[inverse]

    def _check_classes(self) -> None:
        labels = {label for _, label, _ in self.strata}
        if sum(bool(re.fullmatch(r"0[.,]\d+", label)) for label in labels) > MAX_FRACTIONS:
            raise AuditError(
                "The log's predictions are probabilities, not classes; name their class and their column, "
                'as in source.score_columns = { spam = "prediction" }.'
            )
        if len({stratum[:2] for stratum in self.strata}) > MAX_STRATA:
            raise AuditError(
                f"The log has over {MAX_STRATA:,} pairs of version and predicted class; check that "
                "source.columns.prediction holds classes rather than scores or texts."
            )

    def classes(self) -> list[list[Stratum]]:
        """The strata that are one version and class.

        The score tells the class where no label does, and where most scores are low: a pipeline logs
        a yes/no model's highest label whether it fires or not.
        """
        low = sum(count for (_, _, is_low), count in self.stratum_rows.items() if is_low)
        by_score = 2 * low > self.population
        groups = groupby(sorted(self.strata), lambda each: each if by_score or not each[1] else each[:2])
        return [list(group) for _, group in groups]

    def notices(self) -> Iterator[str]:
        served = sum(weight for cell, weight in self._weights.items() if cell[0] is None)
        if round(served) > self.population:
            yield (
                f"The service logged only a share of its calls: the {self.population:,} usable rows stand "
                f"for about {served:,.0f} predictions, and each is weighted by its sampling fraction."
            )

    @property
    def digest(self) -> str:
        """Sums do not depend on row order."""
        return "".join(f"{number:016x}" for number in (*self._sums, self.population))

    @property
    def observed(self) -> Window:
        times = [time for span in self._times.values() for time in span]
        return Window(min(times, default=None), max(times, default=None))

    def versions(self) -> tuple[LoggedVersion, ...]:
        rows: Counter[str] = Counter()
        for (version, _, _), count in self.stratum_rows.items():
            rows[version] += count
        return tuple(
            LoggedVersion(name, rows[name], *self._times.get(name, (None, None)))
            for name in sorted(rows)
            if name
        )

    def speller(self) -> Speller:
        """Each label and segment value as it is spelled most often. Predictions outvote truths."""
        uses: Counter[tuple[str | None, str | None]] = Counter()
        as_truth: Counter[tuple[str | None, str | None]] = Counter()
        for (segment, value, _, label, truth), count in self._cells.items():
            uses[segment, value if segment else label] += count
            as_truth[None, truth] += count
        ranked = sorted(uses | as_truth, key=lambda name: (uses[name], as_truth[name], name[1] or ""))
        usual = {(segment, fold_label(value)): value for segment, value in ranked if value}
        return lambda segment, value: value and usual.get((segment, fold_label(value)), value)

    def tallies(self) -> tuple[Tally, ...]:
        spell = self.speller()
        rows: Counter[Cell] = Counter()
        weights: defaultdict[Cell, float] = defaultdict(float)
        for logged, count in self._cells.items():
            segment, value, version, label, truth = logged
            cell = (segment, spell(segment, value), version, spell(None, label), spell(None, truth))
            rows[cell] += count
            weights[cell] += self._weights[logged]
        return tuple(
            # Rounded, since a sum's last digits depend on the order of the rows.
            Tally(*cell, rows[cell], None if weights[cell] == rows[cell] else float(f"{weights[cell]:.9g}"))
            for cell in sorted(rows, key=lambda cell: [part or "" for part in cell])
        )
