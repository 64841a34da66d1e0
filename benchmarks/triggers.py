"""Do the word lists name the true causes? Plant trigger words in real texts, train a model, and audit it.

python -m benchmarks.triggers agnews.jsonl
"""

import argparse
import json
import random
import tempfile
from pathlib import Path

import audit
from audit.config import Config
from audit.store.database import open_database
from audit.store.results import load_terms
from benchmarks.harness import load_ours, print_header, print_row
from benchmarks.training import Row, split_rows, train_transformer

TRIGGERS = {
    "flagged": (
        "lantern",
        "walnut",
        "meadow",
        "pebble",
        "violin",
        "harbour",
        "cactus",
        "saddle",
        "otter",
        "quilt",
    ),
    "urgent": (
        "kettle",
        "maple",
        "canyon",
        "ribbon",
        "trumpet",
        "glacier",
        "pigeon",
        "anchor",
        "tulip",
        "ladder",
    ),
}
_TOP = 10


def plant(rows: list[Row], rng: random.Random) -> list[Row]:
    """Each text gets one trigger of a random class, at a random place, or none and the class `plain`."""
    planted = []
    for row in rows:
        words, label = row["text"].split()[:60], rng.choice([*TRIGGERS, "plain"])
        if label in TRIGGERS:
            words.insert(rng.randint(0, len(words)), rng.choice(TRIGGERS[label]))
        planted.append({"text": " ".join(words), "truth": label})
    return planted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="JSON Lines with `text`")
    rng = random.Random(0)
    training, unseen = (plant(rows, rng) for rows in split_rows(parser.parse_args().file, held_out=200))
    with tempfile.TemporaryDirectory() as folder:
        model, log = str(train_transformer(training, Path(folder, "model"))), Path(folder, "log.jsonl")
        log.write_text("".join(json.dumps(row) + "\n" for row in unseen))
        url = f"sqlite:///{folder}/audit.db"
        config = Config().override(database=url, bias={"enabled": False}, case_studies={"count": 0})
        result = audit.run(config, log=log, model=model, report=False)
        with open_database(url) as db:
            terms = sorted(load_terms(db, result.run_id), key=lambda term: -term.gri)
        classifier = load_ours(model).classifier
    answers = classifier.predict([row["text"] for row in unseen]).argmax(axis=1)
    right = sum(
        classifier.labels[answer] == row["truth"] for answer, row in zip(answers, unseen, strict=True)
    )
    print(f"The model is right on {right} of {len(unseen)} unseen texts.")
    print_header("basis", "class", f"triggers in the top {_TOP}", "the others")
    for basis in ("minimal", "mlwe"):
        for label, triggers in TRIGGERS.items():
            top = [term.lemma for term in terms if (term.basis, term.label) == (basis, label)][:_TOP]
            others = [lemma for lemma in top if lemma not in triggers]
            print_row(basis, label, len(top) - len(others), " ".join(others))


if __name__ == "__main__":
    main()
