"""A brief, real fine-tuning of a Hugging Face classifier, which gives the demo its second version."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from audit.config.models import ModelSettings
from audit.models.huggingface import load_network
from audit.models.pretrained import load_pretrained

_EPOCHS = 3
_BATCH = 13
_LEARNING_RATE = 0.5


def fine_tune(name: str, examples: Sequence[tuple[str, str]], folder: Path) -> None:
    """Train on (text, label) pairs and save the result in `folder`."""
    network = load_network(AutoModelForSequenceClassification, name, ModelSettings(huggingface=name))
    tokenizer = load_pretrained(AutoTokenizer, name)
    columns = {label: index for index, label in network.config.id2label.items()}
    # Only the word embeddings learn, so that so few examples do not make it forget the rest.
    # Dropout stays off, so that runs repeat.
    weights = [network.get_input_embeddings().weight.requires_grad_()]
    optimiser = torch.optim.SGD(weights, _LEARNING_RATE)
    order = random.Random(0)
    stream = [example for _ in range(_EPOCHS) for example in order.sample(examples, len(examples))]
    for start in range(0, len(stream), _BATCH):
        texts, labels = zip(*stream[start : start + _BATCH], strict=True)
        inputs = tokenizer(list(texts), padding=True, truncation=True, return_tensors="pt")
        wanted = torch.tensor([columns[label] for label in labels], device=network.device)
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * (1 - start / len(stream))
        optimiser.zero_grad()
        logits = network(**inputs.to(network.device)).logits
        torch.nn.functional.cross_entropy(logits, wanted).backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
    network.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
