"""One logged prediction, by its id."""

import re

import pyarrow as pa
import pyarrow.compute as pc

from audit.config.source import SourceSettings
from audit.domain.logs import Prediction, Window
from audit.errors import AuditError
from audit.sources.log import Log
from audit.sources.rows import GENERATED_ID
from audit.sources.spool import in_order, index_entries


def find_prediction(source: SourceSettings, prediction_id: str) -> Prediction | None:
    """The row that a sample of the whole log would give for this id, logged or generated."""
    log = Log(source, Window())
    generated = re.fullmatch(rf"{GENERATED_ID}([0-9a-f]{{16}})(?:-([2-9]|[1-9]\d+))?", prediction_id)
    logged, unnamed = [], []
    for batch in log.batches():
        logged.append(batch.filter(pc.equal(batch["id"], prediction_id)))
        if generated:
            same_key = pc.equal(batch["key"], pa.scalar(int(generated[1], 16), pa.uint64()))
            unnamed.append(batch.filter(pc.and_(same_key, batch["id"].is_null())))
    for batches, repeat in ((logged, 0), (unnamed, int(generated[2] or 1) - 1 if generated else 0)):
        if sum(map(len, batches)) > repeat:
            rows = pa.concat_batches(batches)
            position = in_order(index_entries(rows))["position"][repeat]
            return log.prediction(rows.slice(position, 1).to_pylist()[0], repeat)
    for row in log.remarks.rejected:
        if row.prediction_id == prediction_id:
            raise AuditError(f"Line {row.line} of {row.file} has that id, but {row.reason}; repair the row.")
    return None
