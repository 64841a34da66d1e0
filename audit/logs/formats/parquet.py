"""Parquet."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.parquet

from audit.logs.formats.files import LogFile
from audit.logs.formats.tables import (
    BATCH_BYTES,
    BATCH_ROWS,
    Table,
    Values,
    fold_name,
    rows_tables,
)


def read_parquet(file: LogFile) -> Iterator[Table]:
    """Only the wanted columns are read, since a log may also hold embeddings. Lines are row numbers."""
    with file.open_bytes() as stream:
        parquet = pyarrow.parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        names = parquet.schema_arrow.names
        read = [name for name in names if file.wanted is None or fold_name(name) in file.wanted]
        yield from rows_tables(names, [])
        first_row = 1
        for batch in parquet.iter_batches(_batch_rows(parquet), columns=read, use_threads=False):
            columns = [
                (name, _values(batch[name]) if name in read else pa.nulls(len(batch))) for name in names
            ]
            yield Table(first_row + np.arange(len(batch)), columns)
            first_row += len(batch)


def _batch_rows(parquet: pyarrow.parquet.ParquetFile) -> int:
    groups = map(parquet.metadata.row_group, range(parquet.num_row_groups))
    row_bytes = max((group.total_byte_size / max(group.num_rows, 1) for group in groups), default=1)
    return int(np.clip(BATCH_BYTES / max(row_bytes, 1), 256, BATCH_ROWS))


def _values(array: pa.Array) -> Values:
    if pa.types.is_dictionary(array.type):
        array = array.dictionary_decode()
    if pa.types.is_nested(array.type) or isinstance(array.type, pa.BaseExtensionType):
        return array.to_pylist(maps_as_pydicts="lossy")
    if pa.types.is_timestamp(array.type):
        return array
    try:
        texts = array.cast(pa.string())
        texts.validate(full=True)
    except pa.ArrowInvalid:  # some value is not UTF-8
        return array.cast(pa.large_binary()).to_pylist()
    return texts
