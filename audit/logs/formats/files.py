"""Finding a log's files, noticing their rotation, and reading them as lines."""

import bz2
import codecs
import gzip
import io
import lzma
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, pairwise
from pathlib import Path
from typing import IO, Any

import charset_normalizer
import numpy as np
import pyarrow as pa
from xxhash import xxh3_64_intdigest

from audit.config.source import SourceSettings
from audit.errors import AuditError
from audit.logs.formats.tables import BAD_BYTES, BATCH_BYTES, MAX_ROW_BYTES

_OPENERS: dict[str, Callable[[Path], Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_OTHER_PACKINGS = (".zst", ".zstd", ".lz4", ".snappy", ".zip", ".z")
_MARK_BYTES = 4096

Mark = tuple[int, int] | None  # a file's size, and a hash of both its ends; None if it cannot be read

_NOT_IN_CP1252 = 0x81


def _keep_only_stray_bytes(error: Any) -> tuple[bytes, int]:
    """Undoes `surrogateescape`, and spoils each character that did decode."""
    codes = map(ord, error.object[error.start : error.end])
    return bytes(code & 0xFF if code >> 8 == 0xDC else _NOT_IN_CP1252 for code in codes), error.end


codecs.register_error("mark-bad-bytes", lambda error: (BAD_BYTES, error.end))
codecs.register_error("keep-only-stray-bytes", _keep_only_stray_bytes)


@dataclass
class LogFile:
    """What the reader of a format is given."""

    path: Path
    source: SourceSettings
    known: Collection[str]  # the folded names of the columns that may be read, which tell a header
    wanted: Collection[str] | None  # a reader may leave the other columns empty; None wants them all

    def open_bytes(self) -> IO[bytes] | Any:
        opener = _OPENERS.get(self.path.suffix.lower())
        return opener(self.path) if opener else self.path.open("rb")

    @cached_property
    def encoding(self) -> str:
        """The first line that is not plain ASCII decides, so that a damaged row further down cannot."""
        if self.source.encoding:
            return codecs.lookup(self.source.encoding).name
        with self.open_bytes() as stream:
            line = next((line for line in io.BytesIO(stream.read(MAX_ROW_BYTES)) if not line.isascii()), b"")
        if line.decode(errors="ignore").encode() == line:
            return "utf-8"  # given the choice, the library takes some valid UTF-8 for cp1252
        return _guess_encoding(line + b" " * (len(line) % 2))  # UTF-16 has two bytes to a line break

    def blocks(self) -> Iterator[bytes]:
        """The file in UTF-8. One that was saved so is not checked here."""
        with self.open_bytes() as stream:
            blocks: Iterator[bytes] = iter(partial(stream.read, BATCH_BYTES), b"")
            if self.encoding == "cp1252" and not self.source.encoding:
                blocks = map(_from_guessed_cp1252, codecs.iterdecode(blocks, "utf-8", "surrogateescape"))
            elif self.encoding != "utf-8":
                blocks = map(str.encode, codecs.iterdecode(blocks, self.encoding, "mark-bad-bytes"))
            yield next(blocks, b"").removeprefix(codecs.BOM_UTF8)
            yield from blocks

    def text(self, characters: int) -> str:
        """The start of the file."""
        text = ""
        for part in codecs.iterdecode(self.blocks(), "utf-8", "mark-bad-bytes"):
            if len(text := text + part) >= characters:
                break
        return text[:characters]

    def line_blocks(self) -> Iterator[pa.Array]:
        """Whole lines as UTF-8 bytes, with their ends. A line over the size limit is cut to just over."""
        tail = b""
        for block, following in pairwise(chain(self.blocks(), [None])):
            data = tail + (block or b"")
            # A carriage return at the very end may be half of a line break.
            end = len(data) if following is None else max(data.rfind(b"\n"), data.rfind(b"\r", 0, -1)) + 1
            tail = data[end:]
            if len(tail) > MAX_ROW_BYTES:
                tail = tail[:MAX_ROW_BYTES] + tail[-2:]
            if end:
                yield _split_lines(data, end)


def _guess_encoding(data: bytes) -> str:
    found = charset_normalizer.from_bytes(data, cp_isolation=["utf_16", "cp1252"]).best()
    return codecs.lookup(found.encoding if found else "utf-8").name


def _from_guessed_cp1252(escaped: str) -> bytes:
    """Almost any bytes decode as cp1252, so those that may be UTF-8 or another alphabet are marked as bad."""
    data = escaped.encode("ascii", "keep-only-stray-bytes")
    accented = b"".join(
        line for line in data.splitlines(True) if not line.isascii() and _NOT_IN_CP1252 not in line
    )
    is_plausible = not accented or _guess_encoding(accented) == "cp1252"
    return data.decode("cp1252" if is_plausible else "ascii", "mark-bad-bytes").encode()


def _split_lines(data: bytes, end: int) -> pa.Array:
    """The lines of `data[:end]`, without copying them unless some bytes are not UTF-8."""

    def cut_at(ends: Any) -> pa.Array:
        offsets = pa.py_buffer(np.append(0, ends).astype(np.int32))
        return pa.Array.from_buffers(pa.binary(), len(ends), [None, offsets, pa.py_buffer(data)])

    try:
        cut_at([end]).cast(pa.string())
    except pa.ArrowInvalid:
        data = data[:end].decode(errors="mark-bad-bytes").encode()
        end = len(data)
    codes = np.frombuffer(data, np.uint8, end)
    is_end = codes == ord("\n")
    if b"\r" in data:
        is_end[:-1] |= (codes[:-1] == ord("\r")) & ~is_end[1:]
    is_end[-1] = True
    return cut_at(np.flatnonzero(is_end) + 1)


def ending(file: Path) -> str:
    """Without what packing and rotation add, as in `log.csv.2.gz` or `log.jsonl-2026-03-01`."""
    return Path(re.sub(r"([._-]\d+)*(\.gz|\.bz2|\.xz)?$", "", file.name.lower(), count=1)).suffix


def list_files(path: Path, endings: Collection[str]) -> list[Path]:
    """The file, the logs anywhere under the folder, or the matches of the glob."""
    try:
        # Only the part that does not exist is a pattern, so brackets in a real folder's name are safe.
        root = next(folder for folder in (path, *path.parents) if folder.exists())
        matches = [path] if root == path else sorted(root.glob(str(path.relative_to(root))))
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise AuditError(f"Cannot look for the log {path} ({cause}); check its path.") from None
    files: set[Path] = set()
    for match in matches:
        if match.is_dir():
            files.update(file for file in match.rglob("*") if _is_log(file, match, endings))
        elif match == path or not match.name.startswith((".", "~$")):
            files.add(match)
    if not files:
        raise AuditError(
            f"The folder {path} holds no CSV, TSV, JSON, Parquet or xlsx file; check the log's path."
            if path.is_dir()
            else f"The log {path} does not exist; check its path."
        )
    return sorted(files)


def _is_log(file: Path, folder: Path, endings: Collection[str]) -> bool:
    """Spark's markers, editors' lock files and hidden folders are not part of a log."""
    hidden = any(part.startswith((".", "_", "~$")) for part in file.relative_to(folder).parts)
    # A part in a packing that cannot be read must stop the run, rather than go missing.
    unpacked = file.with_suffix("") if file.suffix.lower() in _OTHER_PACKINGS else file
    return not hidden and ending(unpacked) in endings and file.is_file()


@contextmanager
def steady_files(path: Path, endings: Collection[str]) -> Iterator[list[Path]]:
    """The log's files. They may grow during the block, but must end with the bytes that they began with.

    Rotation moves rows from a name that is still to be read to one that has been read, or the other way
    round. Inode numbers would miss `copytruncate`, so the bytes are compared.
    """
    marks = {file: _mark(file) for file in list_files(path, endings)}
    # A rotation between listing and marking has moved rows to a name that was not listed.
    marks |= {file: _mark(file) for file in list_files(path, endings) if file not in marks}
    try:
        yield sorted(marks)
    except AuditError:
        _check(marks)  # a file that seems damaged or missing may just have been rotated
        raise
    _check(marks)


def _check(marks: dict[Path, Mark]) -> None:
    for file, mark in marks.items():
        if _mark(file, mark[0] if mark else None) != mark:
            raise AuditError(
                f"{file} was rotated or rewritten while the log was read, so rows may have been missed; "
                "run the command again."
            )


def _mark(file: Path, size: int | None = None) -> Mark:
    """Of the file's first `size` bytes, or all of them."""
    try:
        size = file.stat().st_size if size is None else size
        with file.open("rb") as stream:
            length = min(size, _MARK_BYTES)
            head = stream.read(length)
            stream.seek(size - length)
            return size, xxh3_64_intdigest(head + stream.read(length))
    except OSError:
        return None
