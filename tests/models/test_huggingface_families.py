import json
import shutil
from functools import cache
from itertools import cycle

import pytest

from audit.errors import AuditError
from tests.adapters import TEXTS, assert_faithful, load, methods_in, rows_in, run_on
from tests.tiny import reviews

FAMILIES = ("bert", "distilbert", "albert", "roberta", "gpt2")
HEADS = {
    "multi-class": (("spam", "101", "ham"), "single_label_classification"),
    "multi-label": (("toxic", "rude", "threat"), "multi_label_classification"),
    "single-logit": (("relevant",), None),
}
BYTE_LEVEL = {
    "roberta": ["<s>", "<pad>", "</s>", "<unk>", "<mask>"],
    "gpt2": ["<|endoftext|>"],
}


def make_tokenizer(family):
    """Each family's own class. None is told its length, as is common in folders saved by hand."""
    import transformers
    from tokenizers import ByteLevelBPETokenizer

    corpus = [text for text, _ in reviews(60)]
    words = sorted({word for text in corpus for word in text.split()})
    if family in BYTE_LEVEL:
        pairs = ByteLevelBPETokenizer()
        pairs.train_from_iterator(corpus, 500, show_progress=False, special_tokens=BYTE_LEVEL[family])
        merges = [tuple(pair) for pair in json.loads(pairs.to_str())["model"]["merges"]]
        own_class = transformers.RobertaTokenizer if family == "roberta" else transformers.GPT2Tokenizer
        return own_class(vocab=pairs.get_vocab(), merges=merges)
    if family == "albert":
        pieces = ["<pad>", "<unk>", "[CLS]", "[SEP]", "[MASK]", "▁", *"abcdefghijklmnopqrstuvwxyz.,!"]
        pieces += [f"▁{word}" for word in words]
        return transformers.AlbertTokenizer(vocab=[(piece, -1.0) for piece in pieces])
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, "hell", "##o"]
    own_class = transformers.BertTokenizer if family == "bert" else transformers.DistilBertTokenizer
    return own_class(vocab={piece: index for index, piece in enumerate(pieces)})


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """The folder of a random model of one family, with one kind of head."""
    import torch
    from transformers import AutoConfig, AutoModelForSequenceClassification

    @cache
    def save(family, head="multi-class"):
        tokenizer, (labels, problem_type) = make_tokenizer(family), HEADS[head]
        config = AutoConfig.for_model(
            family,
            vocab_size=len(tokenizer),
            hidden_size=16,
            num_hidden_layers=2,
            num_attention_heads=2,
            max_position_embeddings=514 if family == "roberta" else 512,
            initializer_range=0.4,
            id2label=dict(enumerate(labels)),
            problem_type=problem_type,
            **{"hidden_dim" if family == "distilbert" else "intermediate_size": 32},
        )
        torch.manual_seed(0)
        folder = tmp_path_factory.mktemp(family)
        AutoModelForSequenceClassification.from_config(config).save_pretrained(folder)
        tokenizer.save_pretrained(folder)
        return str(folder)

    return save


def pipeline_of(folder, **options):
    from transformers import pipeline

    classify = pipeline("text-classification", folder, device="cpu", top_k=None, **options)

    def answer(text):
        # A decoder's pipeline cannot run on no token at all.
        text = text if classify.tokenizer(text)["input_ids"] else classify.tokenizer.eos_token
        return {entry["label"]: entry["score"] for entry in classify([text])[0]}

    return answer


@pytest.mark.parametrize("head", HEADS)
@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_answers_as_its_pipeline_with_every_head(saved, family, head):
    classifier, own = load(huggingface=saved(family, head)).classifier, pipeline_of(saved(family, head))

    for text, answer in zip(["", *TEXTS], classifier.predict(["", *TEXTS]), strict=True):
        assert dict(zip(classifier.labels, answer, strict=True)) == pytest.approx(own(text), abs=1e-4)


@pytest.mark.parametrize(("family", "head"), list(zip(FAMILIES, cycle(HEADS))))
def test_stored_probabilities_are_those_of_the_pipeline(tmp_path, saved, family, head):
    finished = run_on(tmp_path, {"huggingface": saved(family, head)})

    assert_faithful(tmp_path, finished, pipeline_of(saved(family, head)), within=1e-4)
    assert methods_in(tmp_path) == {"minimal", "mlwe", "pos", "sentence"}
    labels, _ = HEADS[head]
    classes = {*labels, *(f"not {label}" for label in labels if head != "multi-class")}
    assert {label for (label,) in rows_in(tmp_path, "SELECT label FROM v_explanations")} <= classes
    words = "SELECT word FROM v_words JOIN v_explanations USING (explanation_id) WHERE prediction_id = 'p2'"
    assert {word for (word,) in rows_in(tmp_path, words)} - {"👍", "🏽", "👍🏽"} == {
        "Très",
        "bien",
        "naïve",
        "café",
    }


@pytest.mark.parametrize("family", ["bert", "gpt2"])
def test_a_text_is_explained_up_to_the_production_max_length(tmp_path, saved, family):
    finished = run_on(tmp_path, {"huggingface": saved(family), "max_length": 9})

    own = pipeline_of(saved(family), truncation=True, max_length=9)
    assert_faithful(tmp_path, finished, own, within=1e-4)
    [(end,)] = rows_in(tmp_path, "SELECT seen_end FROM v_explanations WHERE prediction_id = 'p0'")
    assert end < len(TEXTS[0])
    assert own(TEXTS[0][:end]) == pytest.approx(own(TEXTS[0]))


@pytest.mark.parametrize("family", FAMILIES)
def test_of_700_words_a_model_of_512_tokens_sees_exactly_its_share(saved, family):
    model, text = load(huggingface=saved(family)), "the " + "great film " * 350
    seen = text[slice(*model.classifier.seen_span(text))]

    assert model.info.max_length == len(model.classifier.tokenizer(seen)["input_ids"]) == 512
    assert model.classifier.predict([seen]) == pytest.approx(model.classifier.predict([text]))


def test_a_revision_is_pinned(tmp_path, saved, monkeypatch):
    from huggingface_hub import constants

    commits = {"a" * 40: "multi-class", "b" * 40: "multi-label"}
    for commit, head in commits.items():
        shutil.copytree(saved("bert", head), tmp_path / "models--shop--filter" / "snapshots" / commit)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)

    for commit, head in commits.items():
        info = load(huggingface="shop/filter", revision=commit).info
        assert (info.source, info.label_set.labels) == (f"shop/filter@{commit}", HEADS[head][0])
        assert info.fingerprint == load(huggingface=saved("bert", head)).info.fingerprint


def test_another_cut_or_activation_is_another_model(saved):
    def fingerprint(**settings):
        return load(huggingface=saved("bert"), **settings).info.fingerprint

    assert fingerprint() == fingerprint(max_length=512, activation="softmax")
    assert len({fingerprint(), fingerprint(max_length=9), fingerprint(activation="sigmoid")}) == 3


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(AuditError, match=r"folder .*gone does not exist"):
        load(huggingface=str(tmp_path / "gone"))


def test_only_the_chosen_labels_of_a_multi_label_model_are_explained(tmp_path, saved):
    run_on(tmp_path, {"huggingface": saved("bert", "multi-label")}, explain={"labels": ["RUDE"]})

    labels = [label for (label,) in rows_in(tmp_path, "SELECT label FROM v_explanations")]
    assert len(labels) == len(TEXTS)
    assert set(labels) <= {"rude", "not rude"}
