"""Finding a log's files, and reading them as lines."""

import bz2
import codecs
import gzip
import io
import lzma
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

import chardet

from audit.errors import AuditError
from audit.sources.tables import BAD_BYTES, BATCH_BYTES, MAX_ROW_BYTES

FORMATS = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".tab": "delimited",
    ".jsonl": "json",
    ".ndjson": "json",
    ".json": "json",
    ".parquet": "parquet",
    ".pq": "parquet",
    ".xlsx": "workbook",
    ".xlsm": "workbook",
}
PLAIN_ENDINGS = (".txt", ".log", "")  # read only when named, as JSON Lines or CSV
_OPENERS: dict[str, Callable[[Path], Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_OTHER_PACKINGS = (".zst", ".zstd", ".lz4", ".snappy", ".zip", ".z")
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")

codecs.register_error("mark-bad-bytes", lambda error: (BAD_BYTES, error.end))


def ending(file: Path) -> str:
    """Without what packing and rotation add, as in `log.csv.2.gz` or `log.jsonl-2026-03-01`."""
    return Path(re.sub(r"([._-]\d+)*(\.gz|\.bz2|\.xz)?$", "", file.name.lower(), count=1)).suffix


def format_of(file: Path) -> str | None:
    return FORMATS.get(ending(file))


def list_files(path: Path) -> list[Path]:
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
            files.update(file for file in match.rglob("*") if _is_log(file, match))
        elif match == path or not match.name.startswith((".", "~$")):
            files.add(match)
    if not files:
        raise AuditError(
            f"The folder {path} holds no CSV, TSV, JSON, Parquet or xlsx file; check the log's path."
            if path.is_dir()
            else f"The log {path} does not exist; check its path."
        )
    return sorted(files)


def _is_log(file: Path, folder: Path) -> bool:
    """Spark's markers, editors' lock files and hidden folders are not part of a log."""
    hidden = any(part.startswith((".", "_", "~$")) for part in file.relative_to(folder).parts)
    # A part in a packing that cannot be read must stop the run, rather than go missing.
    unpacked = file.with_suffix("") if file.suffix.lower() in _OTHER_PACKINGS else file
    return not hidden and format_of(unpacked) is not None and file.is_file()


def open_bytes(file: Path) -> IO[bytes] | Any:
    return opener(file) if (opener := _OPENERS.get(file.suffix.lower())) else file.open("rb")


def detect_encoding(file: Path) -> str:
    """The first line that is not plain ASCII decides, so that a damaged row further down cannot."""
    with open_bytes(file) as stream:
        head = re.match(rb"[\0-\x7f]*+[\x80-\xff].*\n?", stream.read(MAX_ROW_BYTES))
    found = chardet.detect(head[0] if head else b"", max_bytes=MAX_ROW_BYTES, include_encodings=ENCODINGS)
    return codecs.lookup(found["encoding"] or "utf-8").name


def holds_json_lines(file: Path, encoding: str) -> bool:
    with open_text(file, encoding) as stream:
        return re.match(r'[\ufeff\s]*\{\s*"', stream.read(4096)) is not None


def open_text(file: Path, encoding: str) -> IO[str]:
    return io.TextIOWrapper(open_bytes(file), encoding, errors="mark-bad-bytes", newline="")


def line_blocks(file: Path, encoding: str) -> Iterator[list[bytes]]:
    """Whole lines in UTF-8, with their ends. Of a line past the size limit, only enough to tell is kept."""
    with open_text(file, encoding) as stream:
        tail = stream.read(1).removeprefix("\ufeff").encode()
        while text := stream.read(BATCH_BYTES):
            *lines, tail = (tail + text.encode()).splitlines(keepends=True)
            if len(tail) > MAX_ROW_BYTES:
                tail = tail[:MAX_ROW_BYTES] + tail[-2:]
            if len(text) < BATCH_BYTES:
                lines, tail = [*lines, tail], b""
            if lines:
                yield lines
        if tail:
            yield [tail]
