import pickle

import joblib
import numpy as np
import pytest
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import make_column_transformer
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.multiclass import OneVsRestClassifier
from sklearn.multioutput import ClassifierChain, MultiOutputClassifier
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

import audit
from audit.errors import AuditError
from tests.adapters import assert_faithful, load, methods_in, run_on
from tests.audits import log_rows, write_log
from tests.commands import audit_command
from tests.tiny import reviews

TRAINING, TRUTHS = map(list, zip(*reviews(120), strict=True))
TAGS = np.array([[word in text for word in ("great", "hotel")] for text in TRAINING], dtype=int)


def fitted(estimator, truths=TRUTHS):
    return make_pipeline(TfidfVectorizer(), estimator).fit(TRAINING, truths)


def save(folder, pipeline):
    joblib.dump(pipeline, folder / "model.joblib")
    return str(folder / "model.joblib")


@pytest.mark.parametrize(
    "estimator",
    [
        LogisticRegression(),
        GridSearchCV(CalibratedClassifierCV(LinearSVC(), cv=2), {"method": ["sigmoid"]}, cv=2),
    ],
    ids=["logistic", "searched and calibrated"],
)
def test_stored_probabilities_are_those_of_predict_proba(tmp_path, estimator):
    pipeline = fitted(estimator)

    finished = run_on(tmp_path, {"sklearn": save(tmp_path, pipeline)})

    def own(text):
        return dict(zip(pipeline.classes_, *pipeline.predict_proba([text]), strict=True))

    assert_faithful(tmp_path, finished, own, within=1e-9)
    assert methods_in(tmp_path) == {"minimal", "pos", "sentence"}


@pytest.mark.parametrize(
    "estimator",
    [
        OneVsRestClassifier(LogisticRegression(C=100)),
        MultiOutputClassifier(LogisticRegression(C=100)),
        ClassifierChain(LogisticRegression(C=100)),
        RandomForestClassifier(5, max_features=None, random_state=0),
    ],
    ids=lambda estimator: type(estimator).__name__,
)
def test_a_multi_label_pipeline_answers_each_label_on_its_own(tmp_path, estimator):
    model = load(sklearn=save(tmp_path, fitted(estimator, TAGS)), labels=["praise", "travel"])

    assert model.info.label_set.classes == ("praise", "not praise", "travel", "not travel")
    assert model.classifier.predict(["great hotel", "hotel", "the"]).round().tolist() == [
        [1, 1],
        [0, 1],
        [0, 0],
    ]


def test_a_pipeline_fitted_on_a_frame_is_given_one(tmp_path):
    pandas = pytest.importorskip("pandas")
    pipeline = make_pipeline(make_column_transformer((TfidfVectorizer(), "body")), LogisticRegression())
    frame = pandas.DataFrame({"body": TRAINING})

    model = load(sklearn=save(tmp_path, pipeline.fit(frame, TRUTHS)))

    assert model.classifier.predict(TRAINING) == pytest.approx(pipeline.predict_proba(frame))


def test_numbered_classes_are_text_and_can_be_named(tmp_path):
    file = save(tmp_path, fitted(LogisticRegression(), [101 if each == "positive" else 7 for each in TRUTHS]))

    assert load(sklearn=file).info.label_set.labels == ("7", "101")
    assert load(sklearn=file, labels=["bad", "good"]).info.label_set.labels == ("bad", "good")


@pytest.mark.parametrize("labels", [["Positive", "Negative"], ["a", "b", "c"]])
def test_labels_that_contradict_the_classes_are_refused(tmp_path, labels):
    with pytest.raises(AuditError, match="are negative, positive, but its labels"):
        load(sklearn=save(tmp_path, fitted(LogisticRegression())), labels=labels)


def test_a_pipeline_in_memory_needs_no_wrapper():
    pipeline = fitted(LogisticRegression())

    [explanation] = audit.explain("a great film", pipeline).outcome.explanations

    assert explanation.label == "positive"
    assert explanation.probability == pytest.approx(pipeline.predict_proba(["a great film"]).max())


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: fitted(LinearSVC()), "no predict_proba"),
        (lambda: fitted(LogisticRegression())[-1], "vectorizer"),
    ],
)
def test_a_pickle_that_cannot_score_texts_is_refused(tmp_path, make, cause):
    with pytest.raises(AuditError, match=cause):
        load(sklearn=save(tmp_path, make()))


def test_a_missing_or_damaged_file_is_refused(tmp_path):
    with pytest.raises(AuditError, match="does not exist"):
        load(sklearn=tmp_path / "model.pkl")
    (tmp_path / "model.pkl").write_text("version https://git-lfs")
    with pytest.raises(AuditError, match="cannot be loaded"):
        load(sklearn=tmp_path / "model.pkl")


def test_only_the_configuration_can_name_a_pickle(tmp_path, monkeypatch):
    class LeavesAMark:
        def __reduce__(self):
            return (tmp_path / "mark").touch, ()

    monkeypatch.chdir(tmp_path)
    (tmp_path / "model.pkl").write_bytes(pickle.dumps(LeavesAMark()))

    finished = audit_command("run", write_log(tmp_path, log_rows(2)), "--model", "model.pkl")

    assert finished.status == 2
    assert 'sklearn = "FILE"' in finished.err
    assert not (tmp_path / "mark").exists()
    run_on(tmp_path, {"sklearn": "model.pkl"})
    assert (tmp_path / "mark").exists()
