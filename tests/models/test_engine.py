from contextlib import ExitStack
from unittest.mock import patch

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from audit.config.models import ModelSettings
from audit.domain.classifier import Target
from audit.errors import ModelUnavailableError
from audit.models.engine import packed
from audit.models.engine.classifier import Batcher
from audit.models.engine.kernels import use_onednn
from audit.models.huggingface import load_huggingface
from tests.tiny import reviews

TEXTS = ["", "awful", "so " * 100, *(text for text, _ in reviews(30))]


def load(folder):
    return load_huggingface("v1", ModelSettings(huggingface=str(folder)))


@pytest.fixture(scope="module")
def stock(tiny_bert):
    network = AutoModelForSequenceClassification.from_pretrained(tiny_bert).requires_grad_(False)
    tokenizer = AutoTokenizer.from_pretrained(tiny_bert)
    return lambda text: network(
        **tokenizer(text, truncation=True, return_tensors="pt"), output_hidden_states=True
    )


def assert_gives_the_stock_probabilities(model, stock):
    expected = torch.cat([stock(text).logits for text in TEXTS]).softmax(1)
    np.testing.assert_allclose(model.classifier.predict(TEXTS), expected, atol=1e-6)


def test_packed_texts_get_the_stock_probabilities(tiny_bert, stock):
    model = load(tiny_bert)
    assert "packed" in model.info.engine
    assert_gives_the_stock_probabilities(model, stock)


def test_hidden_states_are_the_sum_of_the_last_layers(tiny_bert, stock):
    for text, states in zip(TEXTS, load(tiny_bert).classifier.hidden_states(TEXTS), strict=True):
        np.testing.assert_allclose(states.vectors, sum(stock(text).hidden_states[1:])[0], atol=1e-4)


def test_gradients_point_at_the_word_that_decides(tiny_bert):
    texts, labels = zip(*reviews(20, seed=999), strict=True)
    classifier = load(tiny_bert).classifier
    targets = [Target(label, classifier.labels.index(label)) for label in labels]

    for text, found in zip(texts, classifier.gradients(texts, targets), strict=True):
        start, end = found.spans[np.argmax(found.support)]
        assert text[start:end] in ("great", "lovely", "superb", "awful", "dreadful", "boring")


def test_a_speed_up_that_changes_the_answers_is_dropped(tiny_bert, stock, monkeypatch):
    exact = packed._attend_group
    monkeypatch.setattr(packed, "_attend_group", lambda *arguments: exact(*arguments).bfloat16().float())

    model = load(tiny_bert)

    assert "packed" not in model.info.engine
    assert_gives_the_stock_probabilities(model, stock)


@pytest.mark.skipif(not torch.backends.mkldnn.is_available(), reason="this build of torch has no oneDNN")
def test_onednn_layers_give_the_same_outputs_and_gradients():
    torch.manual_seed(0)
    network = torch.nn.Sequential(torch.nn.Linear(8, 16), torch.nn.Tanh(), torch.nn.Linear(16, 3))
    inputs = torch.randn(2, 5, 8, requires_grad=True)

    def outputs_and_gradients():
        outputs = network(inputs)
        return outputs.detach(), torch.autograd.grad(outputs.square().sum(), inputs)

    expected = outputs_and_gradients()
    with ExitStack() as undo:
        undo.enter_context(
            patch.multiple("audit.models.engine.kernels", _SMALLEST_WEIGHT=0, _onednn_wins=lambda *_: True)
        )
        assert use_onednn(network, undo) == "oneDNN"
        torch.testing.assert_close(outputs_and_gradients(), expected)


@given(st.lists(st.integers(1, 300), max_size=60), st.integers(1, 600))
def test_batches_keep_to_the_budget_and_answers_to_their_order(lengths, budget):
    def run(batch):
        assert len(batch) == 1 or sum(lengths[at] for at in batch) <= budget
        assert batch == sorted(batch, key=lengths.__getitem__)
        return batch

    assert Batcher(budget).map(run, lengths) == list(range(len(lengths)))


def test_batches_shrink_when_memory_runs_out():
    def run(batch, room=3):
        if len(batch) > room:
            raise torch.OutOfMemoryError
        return batch

    assert Batcher(1000).map(run, [10] * 40) == list(range(40))
    with pytest.raises(ModelUnavailableError, match="does not fit"):
        Batcher(1000).map(lambda batch: run(batch, room=0), [10] * 40)
