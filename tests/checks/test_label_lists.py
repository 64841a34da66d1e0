"""Truths and answers with several labels, from the log to a segment's rates."""

import json

import numpy as np
import pytest

import audit
from tests.audits import query, sqlite_in, write_audit


class Topics:
    labels, multi_label = ("billing", "refund", "login"), True

    def predict(self, texts):
        return np.array(
            [[0.9 if word in text else 0.1 for word in ("bill", "refund", "log")] for text in texts]
        )


SPELLINGS = [
    list,
    ",".join,
    "; ".join,
    json.dumps,
    repr,
    lambda labels: str(np.array(labels)),
    lambda labels: "{" + ",".join(labels) + "}",
    lambda labels: [int(label in labels) for label in Topics.labels],
    lambda labels: {label: label in labels for label in Topics.labels},
]


def tickets(count):
    """Half are about a refund. In mail, half of those say `money back`, which the model misses."""
    for n in range(count):
        channel, kind = ("app", "mail")[n % 2], n // 2 % 4
        truth = (["refund"], ["billing", "refund"], ["billing"], [])[kind]
        wish = "money back" if (channel, kind) == ("mail", 1) else " ".join(truth[-1:])
        text = f"{'my bill, ' if 'billing' in truth else ''}{wish} order {n}"
        served = [
            label for label, p in zip(Topics.labels, Topics().predict([text])[0], strict=True) if p > 0.5
        ]
        yield {"id": n, "text": text, "channel": channel}, truth, served


def spelled(labels, n):
    return SPELLINGS[n // 8 % len(SPELLINGS)](labels) or "none"


def rates(folder, rows, size=200, **source):
    source = {"path": "log.jsonl", "segments": ["channel"], "classes": Topics.labels} | source
    config = write_audit(folder, rows, source=source, sample={"size": size})
    audit.run(config, model=Topics(), depth="fast", report=False)
    found = query(
        sqlite_in(folder),
        "SELECT measure, label, observed, n FROM v_findings "
        "WHERE subject = 'channel=mail' OR kind = 'replay'",
    )
    return {(measure, label): (observed, n) for measure, label, observed, n in found}


def test_every_label_of_a_truth_counts_however_the_list_is_written(tmp_path):
    found = rates(tmp_path, [row | {"truth": spelled(truth, row["id"])} for row, truth, _ in tickets(80)])
    assert found["miss_rate", "refund"] == (pytest.approx(0.5), 20)
    assert found["miss_rate", "not refund"] == (0, 20)
    assert found["accuracy", "refund"] == (pytest.approx(0.75), 40)
    assert found["accuracy", "billing"] == (1, 40)
    assert ("accuracy", "login") not in found  # no truth has it, so nobody may have looked for it


def test_logged_lists_give_rates_over_the_whole_window(tmp_path):
    rows = [
        row | {"truth": truth, "prediction": spelled(served, row["id"])}
        for row, truth, served in tickets(400)
    ]
    found = rates(tmp_path, rows, size=20)
    assert found["miss_rate", "refund"] == (0.5, 100)
    assert found["prediction_rate", "refund"] == (0.25, 200)
    assert found["replay_labels", None][1] == 20
    assert query(sqlite_in(tmp_path), "SELECT effect FROM v_findings WHERE kind = 'replay'") == [(0,)]


def test_a_truth_that_spells_its_no_out_says_nothing_of_other_labels(tmp_path):
    rows = [
        row | {"truth": ("" if label in truth else "not ") + label}
        for row, truth, _ in tickets(80)
        for label in [Topics.labels[row["id"] // 8 % 2]]
    ]
    assert rates(tmp_path, rows)["accuracy", "billing"] == (1, 20)
