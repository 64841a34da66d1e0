"""The window's rows on disk, so that the log is read once and memory holds four bytes a row."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import IO, Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from audit.domain.classifier import Array
from audit.domain.logs import Erased
from audit.errors import AuditError
from audit.sources.rows import generated_id, hashes, mix
from audit.sources.tables import as_mask

# Rows with one key meet in one part, so that duplicates are found by sorting a part at a time.
PARTS = 32
_ENTRY = np.dtype(
    [("key", "u8"), ("time", "i8"), ("content", "u8"), ("text", "u8"), ("position", "i8"), ("has_id", "?")]
)


@dataclass(frozen=True, slots=True)
class Rows:
    """One batch. Rows that repeat a logged id, or were erased, are in `batch`, but not in the arrays."""

    batch: pa.RecordBatch
    indices: Array  # in the batch
    positions: Array  # in the spool
    identities: Array  # a hash of the row's id, generated or logged

    def column(self, name: str) -> pa.Array:
        column = self.batch[name]
        return column if len(self.indices) == len(column) else column.take(self.indices)


class Spool:
    def __init__(self, batches: Iterable[pa.RecordBatch], file: IO[bytes], parts: list[IO[bytes]]) -> None:
        self._file, self._starts, self._sizes = file, [0], []
        for batch in batches:
            self._sizes.append(file.write(_compressed(batch)))
            entries = index_entries(batch, self._starts[-1])
            for number, part in enumerate(parts):
                part.write(entries[entries["key"] % PARTS == number].tobytes())
            self._starts.append(self._starts[-1] + len(batch))

        self.repeats = np.zeros(self._starts[-1], np.uint32)  # for each row, the earlier rows with its key
        self.duplicates = self.disagreeing = self.erased = 0
        self.other_texts = 0  # duplicates whose text is not that of the row kept
        for part in parts:
            part.seek(0)
            self._count_repeats(np.frombuffer(part.read(), _ENTRY))

    def _count_repeats(self, entries: Array) -> None:
        ordered = np.sort(entries["key"])
        entries = in_order(entries[np.isin(entries["key"], ordered[1:][ordered[1:] == ordered[:-1]])])
        firsts = np.searchsorted(entries["key"], entries["key"])
        repeats = np.arange(len(entries)) - firsts
        self.repeats[entries["position"]] = repeats
        duplicates = (repeats > 0) & entries["has_id"]
        self.duplicates += int(duplicates.sum())
        self.disagreeing += int((duplicates & (entries["content"] != entries["content"][firsts])).sum())
        self.other_texts += int((duplicates & (entries["text"] != entries["text"][firsts])).sum())

    def scan(self, erased: Erased | None) -> Iterator[Rows]:
        for start, batch in self._batches():
            repeats = self.repeats[start : start + len(batch)].astype(np.uint64)
            counted = (repeats == 0) | as_mask(batch["id"].is_null())
            gone = _erased_rows(batch, repeats, erased)
            self.erased += int((counted & gone).sum())
            indices = np.flatnonzero(counted & ~gone)
            identities = mix(batch["key"].to_numpy(), 0) + repeats
            yield Rows(batch, indices, start + indices, identities[indices])

    def fetch(self, positions: Iterable[int]) -> Iterator[tuple[int, dict[str, Any]]]:
        """The rows at these positions, each once."""
        ordered = np.unique(np.fromiter(positions, np.int64))
        for start, batch in self._batches():
            within = ordered[slice(*np.searchsorted(ordered, [start, start + len(batch)]))]
            yield from zip(within.tolist(), batch.take(within - start).to_pylist(), strict=True)

    def _batches(self) -> Iterator[tuple[int, pa.RecordBatch]]:
        self._file.seek(0)
        options = pa.ipc.IpcReadOptions(use_threads=False)
        for start, size in zip(self._starts, self._sizes, strict=False):
            yield start, pa.ipc.open_stream(self._file.read(size), options=options).read_next_batch()


def _compressed(batch: pa.RecordBatch) -> pa.Buffer:
    # Given a Python file, Arrow keeps it on a thread of its own, which can abort the process as it exits.
    buffer, options = pa.BufferOutputStream(), pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
    with pa.ipc.new_stream(buffer, batch.schema, options=options) as writer:
        writer.write_batch(batch)
    return buffer.getvalue()


def _erased_rows(batch: pa.RecordBatch, repeats: Array, erased: Erased | None) -> Array:
    gone = np.zeros(len(batch), bool)
    if erased and erased.pruned_before:
        gone |= as_mask(pc.less(batch["timestamp"], erased.pruned_before))
    if erased and erased.tags:
        rows = zip(batch["id"].to_pylist(), batch["key"].to_pylist(), repeats.tolist(), strict=True)
        ids = [logged or generated_id(key, repeat) for logged, key, repeat in rows]
        gone |= erased.covers(ids, batch["subject"].to_pylist(), batch["text"].to_pylist())
    return gone


@contextmanager
def spool_rows(batches: Iterable[pa.RecordBatch]) -> Iterator[Spool]:
    """The files have no name and only their owner can read them, so nothing is left even after a crash."""
    try:
        with ExitStack() as stack:
            file, *parts = (stack.enter_context(tempfile.TemporaryFile()) for _ in range(PARTS + 1))
            yield Spool(batches, file, list(parts))
    except OSError as error:
        raise AuditError(
            f"Sampling needs temporary space for the window's rows ({error.strerror or error}); "
            "free some, or set TMPDIR to a larger disk."
        ) from None


def index_entries(batch: pa.RecordBatch, start: int = 0) -> Array:
    entries = np.empty(len(batch), _ENTRY)
    entries["key"], entries["content"] = batch["key"].to_numpy(), batch["content"].to_numpy()
    entries["time"] = batch["timestamp"].cast(pa.int64()).fill_null(2**63 - 1).to_numpy()
    entries["text"] = hashes(batch["text"])
    entries["position"] = start + np.arange(len(batch))
    entries["has_id"] = as_mask(batch["id"].is_valid())
    return entries


def in_order(entries: Array) -> Array:
    """By key. Among rows with one key the earliest is first, and content breaks ties, never row order."""
    return entries[np.lexsort((entries["content"], entries["time"], entries["key"]))]
