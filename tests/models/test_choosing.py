import pytest

from audit.config import Config
from audit.errors import UsageError
from audit.models.loading import identify, load_model
from tests.tiny import KeywordModel

CONFIG = Config().override(models={"spring": {"huggingface": "shop/filter", "max_length": 64}})


@pytest.mark.parametrize("name", ["spring", "shop/filter"])
def test_a_configured_model_keeps_its_production_settings_under_either_name(name):
    version, settings = identify(CONFIG, name)

    assert (version, settings.max_length) == ("spring", 64)


@pytest.mark.parametrize("name", ["shop/other", "distilbert-base-uncased", "gpt2"])
def test_any_other_name_is_a_hugging_face_model(name):
    assert identify(CONFIG, name)[1].huggingface == name


@pytest.mark.parametrize(
    ("name", "remedy"),
    [
        ("sprng", "did you mean 'spring'"),
        ("serving:make", "put python ="),
        ("http://127.0.0.1/", "put http ="),
        (" ", "empty"),
    ],
)
def test_a_mistaken_name_gets_its_remedy(name, remedy):
    with pytest.raises(UsageError, match=remedy):
        identify(CONFIG, name)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({}, "exactly one"),
        ({"huggingface": "a", "sklearn": "b"}, "found huggingface and sklearn"),
        ({"sklearn": "b", "max_length": 64}, "'max_length' has no effect"),
        ({"python": "serving.py:make"}, "module:factory"),
        ({"http": "user:hush@127.0.0.1"}, "expected a URL"),
        ({"http": "http://127.0.0.1", "token_env": "hf_hush"}, "not a token"),
        ({"http": "http://127.0.0.1", "input_column": "body"}, "MLflow"),
    ],
)
def test_contradictory_settings_are_refused_without_quoting_a_secret(settings, cause):
    with pytest.raises(UsageError, match=cause) as refusal:
        Config().override(models={"v1": settings})
    assert "hush" not in str(refusal.value)


def test_labels_to_audit_must_be_yes_no_labels_of_the_model():
    classifier = KeywordModel()
    with pytest.raises(UsageError, match="gives each text one class"):
        load_model("v1", classifier, ["positive"])
    classifier.multi_label = True
    with pytest.raises(UsageError, match="no label 'toxic'"):
        load_model("v1", classifier, ["toxic"])
