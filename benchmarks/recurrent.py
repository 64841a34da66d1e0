"""The two recurrent models of docs/models.md, written out from the page's own code and trained."""

import re
import runpy
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import torch

from benchmarks.training import Row, fit, minimise

PAGE = Path(__file__).parents[1] / "docs" / "models.md"


def example_files() -> dict[str, str]:
    """Source by file name, for each code block that begins with one."""
    return dict(re.findall(r"```python\n# (\w+\.py)\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL))


def train_recurrent(
    rows: Sequence[Row], folder: Path, family: Literal["lstm", "ulmfit"], epochs: int = 4, width: int = 48
) -> str:
    """Leave the model and its wrapper in `folder`. Returns the `python` setting that loads them."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in example_files().items():
        (folder / name).write_text(source, "utf-8")
    code = runpy.run_path(str(folder / "networks.py"))
    counts = Counter(token.lower() for row in rows for token in code["TOKEN"].findall(row["text"]))
    known = [word for word, count in counts.most_common(5_000) if count > 1]
    words = {word: index for index, word in enumerate(known, start=2)}
    labels = sorted({row["truth"] for row in rows})
    sizes = (len(words) + 2, len(labels), width, width)
    torch.manual_seed(0)
    network = code["BiLstm" if family == "lstm" else "Ulmfit"](*sizes)

    def ids(texts: Sequence[str]) -> list[torch.Tensor]:
        return [code["token_ids"](text, words) for text in texts]

    def next_word_loss(batch: Sequence[Row]) -> torch.Tensor:
        texts = ids([row["text"] for row in batch])
        states = torch.cat([own[:-1] for own in network.encode(texts)])
        following = torch.cat([text[1:] for text in texts])
        return torch.nn.functional.cross_entropy(states @ network.embedding.weight.T, following)

    if family == "ulmfit":  # a language model first, as its name says
        minimise(network, next_word_loss, rows, epochs=1, learning_rate=1e-2)
    fit(network, lambda texts: network(ids(texts)), rows, labels, epochs, learning_rate=2e-2)
    saved = {"labels": labels, "words": words, "sizes": sizes, "weights": network.state_dict()}
    torch.save(saved, folder / f"{family}.pt")
    return f"{family}_model:Classifier"
