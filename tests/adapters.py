"""Audit any kind of model through the command, and hold what was stored against the model's own answers."""

from collections import defaultdict

import numpy as np

from audit.config.models import ModelSettings
from audit.domain.text import Document, Word
from audit.explainer.perturb import remove
from audit.models.loading import load_model
from tests.audits import query, sqlite_in, write_audit
from tests.commands import audit_command

TEXTS = (
    "The food was great. We found the room boring, but the view was lovely!",
    "An awful trip and a dreadful night at this hotel",
    "Très bien 👍🏽 naïve café",
    "hello",
    "!!!",
)


def load(audited=(), **settings):
    return load_model("v1", ModelSettings(**settings), audited)


def run_on(folder, model, texts=TEXTS, *flags, **sections):
    rows = [{"id": f"p{number}", "text": text} for number, text in enumerate(texts)]
    config = write_audit(folder, rows, models={"v1": model}, **sections)
    return audit_command("run", "--config", config, *(flags or ["--no-report"]))


def rows_in(folder, sql):
    return query(sqlite_in(folder), sql)


def methods_in(folder):
    return {method for (method,) in rows_in(folder, "SELECT method FROM v_perturbations")}


def assert_faithful(folder, finished, own_answer, texts=TEXTS, within=1e-5):
    """`own_answer(text)` gives the model's probability for each label, by a route of its own."""
    assert finished.status == 0, finished.err
    assert rows_in(folder, "SELECT explained, skipped, failed FROM v_runs") == [(len(texts), 0, 0)]
    stored = _stored_answers(folder)
    assert {text for text, _ in stored} > set(texts)
    own = {text: own_answer(text) for text in {text for text, _ in stored}}
    for text, answer in stored:
        assert answer.keys() == own[text].keys()
        np.testing.assert_allclose([*answer.values()], [own[text][label] for label in answer], atol=within)
    # Or any text would match any other.
    assert np.ptp([[answer[label] for label in sorted(answer)] for answer in own.values()], 0).max() > 0.02


def _stored_answers(folder):
    """(text, probabilities by label) of each original and each removal, rebuilt from the views."""

    def grouped(sql):
        groups = defaultdict(list)
        for key, *values in rows_in(folder, sql):
            groups[key].append(values)
        return groups

    words = grouped("SELECT explanation_id, word, char_start, char_end, lemma FROM v_words ORDER BY position")
    originals = grouped("SELECT input_id, label, probability FROM v_probabilities")
    removed = grouped("SELECT feature_id, position FROM v_feature_words ORDER BY position")
    perturbed = grouped("SELECT feature_id, label, probability FROM v_perturbation_probabilities")
    features = grouped("SELECT explanation_id, feature_id FROM v_perturbations WHERE kind = 'removal'")
    answers = []
    for key, input_id, text, *seen in rows_in(
        folder, "SELECT explanation_id, input_id, text, seen_start, seen_end FROM v_explanations"
    ):
        document = Document(text, tuple(Word(*word) for word in words[key]), tuple(seen))
        answers.append((text, dict(originals[input_id])))
        for (feature,) in features[key]:
            answers.append((remove(document, [at for (at,) in removed[feature]]), dict(perturbed[feature])))
    return answers
