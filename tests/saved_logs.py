"""One small log, written in any format, and the predictions that it must give."""

import csv
import io
import json
from datetime import UTC, datetime

from audit.config.source import SampleSettings, SourceSettings
from audit.domain.logs import Window
from audit.logs.sampling import draw_sample

HEADER = ["id", "timestamp", "model_version", "text", "prediction", "score"]
ROWS = [
    ["007", "2026-01-03T08:39:14Z", "1.10", "Très bien, naïve café", "spam", 0.9812],
    ["a", "2026-01-14T15:57:03Z", "1.10", 'He said "no"; it was bad', "101", 0.5],
    ["b", "2026-02-02T00:00:00Z", "v2", "NA", "101", 0.75],
    ["c", "2026-02-25T23:10:00Z", "v2", "Two lines\nof text, it’s 5 € more", "spam", 0.6123],
    ["d", "2026-03-11T12:00:59Z", "v2", "@SUM(A1) <script>{{ 7*7 }}</script>", "spam", 0.999],
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
EXPECTED = [[row[0], datetime.fromisoformat(row[1]), *row[2:]] for row in ROWS]


def as_csv(rows, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return stream.getvalue()


def as_jsonl(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def saved(file, content):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


def draw(path=None, *, size=200, seed=0, window=None, options=None, **source):
    settings = SourceSettings(path=path, **source)
    return draw_sample(settings, SampleSettings(size=size, seed=seed), window or Window(), **options or {})


def predictions(sample):
    return [row.prediction for row in sample.rows]


def values(sample):
    return [
        [each.id, each.predicted_at, each.model_version, each.text, each.label, each.score]
        for each in predictions(sample)
    ]


def rejections(sample):
    return [(row.line, row.reason) for row in sample.rejected]


def utc(*parts):
    return datetime(*parts, tzinfo=UTC)
