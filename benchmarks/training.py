"""Small models, trained from scratch in seconds on a JSON Lines file with `text` and `truth`."""

import json
import random
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from transformers import AutoConfig, AutoModelForSequenceClassification, PreTrainedTokenizerFast

Row = dict[str, str]

MAX_LENGTH = 128
_BATCH = 32
_SPECIAL = {"pad_token": "[PAD]", "unk_token": "[UNK]", "cls_token": "[CLS]", "sep_token": "[SEP]"}


def split_rows(file: Path, held_out: int = 500, seed: int = 0) -> tuple[list[Row], list[Row]]:
    """Rows to train on, and rows that the model never sees."""
    with file.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    random.Random(seed).shuffle(rows)
    return rows[held_out:], rows[:held_out]


def train_transformer(
    rows: Sequence[Row],
    folder: Path,
    family: Literal["bert", "albert"] = "bert",
    epochs: int = 4,
    seed: int = 0,
) -> Path:
    """Save a two-layer Hugging Face classifier in `folder`."""
    torch.manual_seed(seed)
    labels = sorted({row["truth"] for row in rows})
    tokenizer = _word_pieces([row["text"] for row in rows])
    config = AutoConfig.for_model(
        family,
        vocab_size=len(tokenizer),
        hidden_size=64,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=128,
        max_position_embeddings=MAX_LENGTH,
        id2label=dict(enumerate(labels)),
        label2id={label: index for index, label in enumerate(labels)},
        **({"embedding_size": 32} if family == "albert" else {}),
    )
    model = AutoModelForSequenceClassification.from_config(config)

    def logits(texts: list[str]) -> torch.Tensor:
        return model(**tokenizer(texts, padding=True, truncation=True, return_tensors="pt")).logits

    fit(model, logits, rows, labels, epochs, learning_rate=2e-3, seed=seed)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def fit(
    network: torch.nn.Module,
    logits: Callable[[list[str]], torch.Tensor],
    rows: Sequence[Row],
    labels: Sequence[str],
    epochs: int,
    learning_rate: float,
    seed: int = 0,
) -> None:
    def loss(batch: Sequence[Row]) -> torch.Tensor:
        truths = torch.tensor([labels.index(row["truth"]) for row in batch])
        return torch.nn.functional.cross_entropy(logits([row["text"] for row in batch]), truths)

    minimise(network, loss, rows, epochs, learning_rate, seed)


def minimise(
    network: torch.nn.Module,
    loss: Callable[[Sequence[Row]], torch.Tensor],
    rows: Sequence[Row],
    epochs: int,
    learning_rate: float,
    seed: int = 0,
) -> None:
    """AdamW under a one-cycle schedule, on batches of like length. Leaves the network in eval mode."""
    ordered = sorted(rows, key=lambda row: len(row["text"]))
    batches = [ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH)]
    optimiser = torch.optim.AdamW(network.parameters(), learning_rate, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, learning_rate, total_steps=epochs * len(batches)
    )
    order = random.Random(seed)
    network.train()
    for _ in range(epochs):
        for batch in order.sample(batches, len(batches)):
            optimiser.zero_grad()
            loss(batch).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            schedule.step()
    network.eval()


def _word_pieces(texts: Sequence[str]) -> PreTrainedTokenizerFast:
    """Repeated words and their endings. The library's trainer breaks ties differently each run."""
    normalizer, splitter = normalizers.BertNormalizer(), pre_tokenizers.BertPreTokenizer()
    counts = Counter(
        word for text in texts for word, _ in splitter.pre_tokenize_str(normalizer.normalize_str(text))
    )
    words = [word for word, count in counts.most_common(12_000) if count > 1]
    endings = ["##s", "##ed", "##ing", "##ly", "##er", "##est"]
    pieces = [*_SPECIAL.values(), *words, *endings]
    tokenizer = Tokenizer(
        models.WordPiece({piece: index for index, piece in enumerate(pieces)}, unk_token="[UNK]")
    )
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizer, splitter
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, model_max_length=MAX_LENGTH, **_SPECIAL)
