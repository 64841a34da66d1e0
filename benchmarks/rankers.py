"""The peers. Each gives every word of a document a weight for the class, using the stock model."""

from collections.abc import Callable

import numpy as np
import shap
import torch
from captum.attr import LayerIntegratedGradients
from lime.lime_text import LimeTextExplainer

from audit.domain.classifier import Array, Target
from audit.domain.text import Document, Span
from audit.explainer.perturb import remove
from audit.explainer.pieces import word_sums
from benchmarks.harness import Stock

Ranker = Callable[[Document, Target, Stock], Array]

_LIME_SAMPLES = 1_000  # a fifth of its default
_CAPTUM_STEPS = 50


def leave_one_out(document: Document, target: Target, stock: Stock) -> Array:
    texts = [document.seen_text, *(remove(document, [at]) for at in range(len(document.words)))]
    probabilities = target.probability(stock.predict(texts))
    return probabilities[0] - probabilities[1:]


def shap_partition(document: Document, target: Target, stock: Stock) -> Array:
    explainer = shap.Explainer(
        lambda texts: target.probability(stock.predict(list(texts))), shap.maskers.Text(stock.tokenizer)
    )
    values = explainer([document.seen_text], silent=True).values[0]
    pieces = stock.tokenizer(document.seen_text, return_offsets_mapping=True)["offset_mapping"]
    return word_sums(_word_spans(document), pieces, values)


def lime_by_position(document: Document, target: Target, stock: Stock) -> Array:
    """LIME gets the same words as the others. It masks with nothing, which is the removal that is judged."""
    words = [word.text for word in document.words]
    explainer = LimeTextExplainer(
        bow=False, mask_string="", split_expression=" ", feature_selection="none", random_state=0
    )
    explanation = explainer.explain_instance(
        " ".join(words),
        lambda texts: target.probability(stock.predict(texts))[:, None],
        labels=[0],
        num_samples=_LIME_SAMPLES,
    )
    weights = dict(explanation.local_exp[0])
    return np.array([weights[at] for at in range(len(words))])


def integrated_gradients(document: Document, target: Target, stock: Stock) -> Array:
    encoded = stock.encode([document.seen_text], return_offsets_mapping=True)
    ids, pieces = encoded["input_ids"], encoded["offset_mapping"][0]
    baseline = torch.where(pieces[:, 1] > pieces[:, 0], stock.tokenizer.pad_token_id, ids)

    def probability(ids: torch.Tensor) -> torch.Tensor:
        logits = stock.network(input_ids=ids, attention_mask=torch.ones_like(ids)).logits
        return target.probability(logits.sigmoid() if stock.info.label_set.multi_label else logits.softmax(1))

    method = LayerIntegratedGradients(probability, stock.network.get_input_embeddings())
    attributions = method.attribute(ids, baseline, n_steps=_CAPTUM_STEPS, internal_batch_size=16)
    stock.scored += 2 * _CAPTUM_STEPS
    return word_sums(_word_spans(document), pieces.numpy(), attributions[0].sum(1).detach().numpy())


def _word_spans(document: Document) -> list[Span]:
    return [(word.start - document.seen[0], word.end - document.seen[0]) for word in document.words]


RANKERS: dict[str, Ranker] = {
    "leave-one-out": leave_one_out,
    "captum": integrated_gradients,
    "shap": shap_partition,
    "lime": lime_by_position,
}
