"""Tiny models whose answers depend on known words."""

import re

import numpy as np
from scipy.special import expit

from audit.domain.classifier import HiddenStates, LabelSet, Model, ModelInfo

POSITIVE_WORDS = ("great", "lovely", "superb")
NEGATIVE_WORDS = ("awful", "dreadful", "boring")
NEUTRAL_WORDS = (
    *"the a this that it was is and but very so not i we they my our to of in on with at for".split(),  # noqa: SIM905
    *"film meal hotel room staff service food story music view trip day night found thought".split(),  # noqa: SIM905
    *("good", "bad", ".", ",", "!"),
)
WEIGHTS = dict.fromkeys(POSITIVE_WORDS, 4.0) | dict.fromkeys(NEGATIVE_WORDS, -4.0)


class KeywordModel:
    """P(positive) = sigmoid(bias + the sum of its words' weights)."""

    labels = ("negative", "positive")

    def __init__(self, weights=None, bias=0.0):
        self.weights, self.bias = WEIGHTS if weights is None else weights, bias

    def logit(self, text):
        return self.bias + sum(self.weights.get(word, 0.0) for word in re.findall(r"\w+", text.lower()))

    def predict(self, texts):
        logits = np.array([self.logit(text) for text in texts])
        return np.stack([expit(-logits), expit(logits)], axis=1)


class KeywordModelWithStates(KeywordModel):
    """A word's hidden state is its weight and a trace of its length."""

    def hidden_states(self, texts):
        return [self._states(list(re.finditer(r"\w+|\S", text))) for text in texts]

    def _states(self, pieces):
        vectors = [(self.weights.get(piece[0].lower(), 0.0), len(piece[0]) / 10) for piece in pieces]
        return HiddenStates([piece.span() for piece in pieces], np.reshape(vectors, (-1, 2)))


def as_model(classifier, version="v1"):
    label_set = LabelSet(tuple(classifier.labels), getattr(classifier, "multi_label", False))
    abilities = {
        "has_hidden_states": hasattr(classifier, "hidden_states"),
        "has_gradients": hasattr(classifier, "gradients"),
    }
    return Model(ModelInfo(version, "python", "tests.tiny", "0" * 64, label_set, **abilities), classifier)


def keyword_model(weights=None, bias=0.0, version="v1"):
    return as_model(KeywordModelWithStates(weights, bias), version)


def reviews(count, seed=0):
    """(text, label) pairs: neutral words around one word that decides the label."""
    rng = np.random.default_rng(seed)
    for _ in range(count):
        label = str(rng.choice(KeywordModel.labels))
        words = list(rng.choice(NEUTRAL_WORDS, rng.integers(4, 14)))
        keyword = rng.choice(POSITIVE_WORDS if label == "positive" else NEGATIVE_WORDS)
        words.insert(rng.integers(len(words) + 1), keyword)
        yield " ".join(words), label


def save_tiny_bert(folder):
    """Train a two-layer BERT to follow the keywords, and to be undecided without one."""
    import torch
    from transformers import BertConfig, BertForSequenceClassification, BertTokenizer

    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *NEUTRAL_WORDS, *WEIGHTS, "##s", "##ly"]
    tokenizer = BertTokenizer(vocab={piece: index for index, piece in enumerate(pieces)}, model_max_length=64)
    config = BertConfig(
        vocab_size=len(pieces),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=64,
        initializer_range=0.1,
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
        id2label=dict(enumerate(KeywordModel.labels)),
    )
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    network = BertForSequenceClassification(config)
    optimiser = torch.optim.Adam(network.parameters(), lr=3e-3)
    fillers = [*NEUTRAL_WORDS, "unknown"]
    for step in range(200):
        texts = [text + " unknown" * rng.integers(3) for text, _ in reviews(20, seed=step)]
        texts += [" ".join(rng.choice(fillers, rng.integers(0, 14))) for _ in range(12)]
        wanted = torch.tensor(KeywordModel().predict(texts), dtype=torch.float32)
        logits = network(**tokenizer(texts, padding=True, return_tensors="pt")).logits
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(logits, wanted).backward()
        optimiser.step()
    network.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder
