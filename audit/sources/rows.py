"""The form of a usable row: its columns, its identity, and the Prediction that it becomes."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from xxhash import xxh3_64_intdigest

from audit.domain.classifier import Array
from audit.domain.logs import Prediction
from audit.sources.fields import SEGMENT
from audit.sources.scores import rounding, unpack_scores
from audit.sources.tables import SEPARATOR

# A batch of rows has these columns, then one for each segment:
#   id, text, timestamp, model_version, prediction, truth, subject, score
#   scores    each label's probability, packed
#   is_low    whether its highest score is below one half
#   is_image  whether the text is an image's path
#   is_presumed  whether the prediction is only the likeliest of the scores
#   weight    the predictions that it stands for, where the service logs only a share of its calls
#   key       hashes the id; with no id, the text and the time
#   content   hashes all that the log says about the row
GENERATED_ID = "row-"

# From a segment (None for a class) and one spelling of its value, the spelling to use.
Speller = Callable[[str | None, Any], Any]


def join(columns: Sequence[pa.Array]) -> pa.Array:
    """Several columns as one text a row."""
    texts = [
        (column.cast(pa.int64()) if pa.types.is_timestamp(column.type) else column).cast(pa.string())
        for column in columns
    ]
    return pc.binary_join_element_wise(*texts, SEPARATOR, null_handling="replace")


def with_weights(content: pa.Array, weights: pa.Array) -> pa.Array:
    """A weight of 1 adds nothing, so a log without weights keeps the digest that stored runs have for it."""
    unweighted = pc.equal(weights.fill_null(1), 1)
    return pc.if_else(unweighted, content, join([content, weights])) if unweighted.false_count else content


def hashes(texts: pa.Array) -> Array:
    """The same on every machine and in every release, unlike Python's and Arrow's own."""
    return np.fromiter(map(xxh3_64_intdigest, texts.cast(pa.binary()).to_pylist()), np.uint64, len(texts))


def keys(ids: pa.Array, texts: pa.Array, times: pa.Array) -> Array:
    # Nothing else enters a generated id, so it survives a change of segments, labels or a late truth.
    return hashes(pc.coalesce(ids, join([texts, times])) if ids.null_count else ids)


def mix(values: Array, seed: int) -> Array:
    """SplitMix64: a random order of 64-bit values for each seed."""
    values = values ^ np.uint64(xxh3_64_intdigest(b"", seed))
    values = (values ^ (values >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> np.uint64(31))


def generated_id(key: int, repeat: int) -> str:
    return f"{GENERATED_ID}{key:016x}" + (f"-{repeat + 1}" if repeat else "")


def as_logged(segment: str | None, value: Any) -> Any:
    return value


def as_prediction(row: Mapping[str, Any], repeat: int, scored: bool, spell: Speller) -> Prediction:
    """`repeat` counts the earlier rows with the same key. Unless `scored`, the scores are not used."""
    scores = {spell(None, label): score for label, score in unpack_scores(row["scores"]).items() if scored}
    label = spell(None, row["prediction"])
    score = scores.get(label) if row["score"] is None or not scored else row["score"]
    logged = [*scores.values(), *([] if score is None else [score])]
    segments = {name.removeprefix(SEGMENT): row[name] for name in row if name.startswith(SEGMENT)}
    return Prediction(
        id=row["id"] or generated_id(row["key"], repeat),
        text=row["text"],
        is_image=row["is_image"],
        predicted_at=row["timestamp"] and row["timestamp"].astimezone(UTC),
        model_version=row["model_version"],
        label=label,
        is_label_presumed=row["is_presumed"],
        score=score,
        scores=scores,
        score_rounding=max(map(rounding, logged), default=0.0),
        truth=spell(None, row["truth"]),
        subject=row["subject"],
        segments={name: spell(name, value) for name, value in segments.items() if value is not None},
    )
