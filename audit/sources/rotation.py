"""Noticing that a log's files were rotated or rewritten while they were read."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xxhash import xxh3_64_intdigest

from audit.errors import AuditError
from audit.sources.files import list_files

_MARK_BYTES = 4096

Mark = tuple[int, int] | None  # a file's size, and a hash of both its ends; None if it cannot be read


@contextmanager
def steady_files(path: Path) -> Iterator[list[Path]]:
    """The log's files. They may grow during the block, but must end with the bytes that they began with.

    Rotation moves rows from a name that is still to be read to one that has been read, or the other way
    round. Inode numbers would miss `copytruncate`, so the bytes are compared.
    """
    marks = {file: _mark(file) for file in list_files(path)}
    # A rotation between listing and marking has moved rows to a name that was not listed.
    marks |= {file: _mark(file) for file in list_files(path) if file not in marks}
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
