"""The smallest decisive set against exhaustive search: python -m benchmarks.smallest MODEL FILE

MODEL may be `tfidf`, which is trained on the file's even rows and explains the odd ones.
"""

import json
from collections import Counter
from dataclasses import replace

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from audit.config.analysis import ExplainSettings
from audit.explainer.perturb import remove
from audit.models.loading import load_model
from benchmarks.harness import choose_texts, explain_all, load_ours, print_header, print_row, text_arguments

_EXHAUSTED_WORDS = 25


class Counting:
    """Counts a gradient as two texts, as the search does."""

    def __init__(self, classifier):
        self._classifier, self.scored = classifier, 0

    def predict(self, texts):
        self.scored += len(texts)
        return self._classifier.predict(texts)

    def gradients(self, texts, targets):
        self.scored += 2 * len(texts)
        return self._classifier.gradients(texts, targets)


def main():
    parser = text_arguments(__doc__, count=200)
    parser.add_argument("--threshold", nargs=2, metavar=("LABEL", "P"))
    arguments = parser.parse_args()
    if arguments.model == "tfidf":
        rows = [json.loads(line) for line in arguments.file.read_text("utf-8").split("\n") if line]
        pipeline = make_pipeline(TfidfVectorizer(), LogisticRegression(C=30))
        pipeline.fit([row["text"] for row in rows[::2]], [row["truth"] for row in rows[::2]])
        model, texts = load_model("tfidf", pipeline), [row["text"] for row in rows[1::2]]
    else:
        model, texts = load_ours(arguments.model), choose_texts(arguments)
    if arguments.threshold:
        model = model.with_thresholds({arguments.threshold[0]: float(arguments.threshold[1])}, "settings")
    counting = Counting(model.classifier)
    outcomes = explain_all(texts, replace(model, classifier=counting), ExplainSettings(depth="fast"))
    counts = Counter()
    for outcome in outcomes:
        counts += _compare(outcome, model)
    best = np.mean([outcome.explanations[0].best.fis for outcome in outcomes])
    names = ("with a set", "unchanged", "needless word", "one word will do", "one word found")
    print_header("texts", *names, "best FIS", "texts scored")
    print_row(
        len(texts), *(counts[name] for name in names), f"{best:.4f}", f"{counting.scored / len(texts):.1f}"
    )


def _compare(outcome, model):
    document, explanation, label_set = outcome.document, outcome.explanations[0], model.info.label_set

    def changes(sets):
        outputs = model.classifier.predict([remove(document, each) for each in sets]) if sets else ()
        target = label_set.target(explanation.label)
        return any(label_set.answer(each, target) != target.label for each in outputs)

    found = set(explanation.smallest.feature.positions) if explanation.smallest else set()
    words = len(document.words)
    one_will_do = words <= _EXHAUSTED_WORDS and changes([{at} for at in range(words)])
    return Counter(
        {
            "with a set": bool(found),
            "unchanged": bool(found) and not changes([found]),
            "needless word": len(found) > 1 and changes([found - {at} for at in found]),
            "one word will do": one_will_do,
            "one word found": one_will_do and len(found) == 1,
        }
    )


if __name__ == "__main__":
    main()
