"""The one door to a model: each distinct input is scored once, and every answer is checked."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar, cast

import numpy as np
from xxhash import xxh3_128_hexdigest

from audit.domain.classifier import (
    Array,
    Gradients,
    HiddenStates,
    Model,
    Target,
    WithGradients,
    WithHiddenStates,
)
from audit.errors import AuditError, ModelUnavailableError

Input = Any  # a text, or the positions of the atoms that an image is drawn without
Probe = tuple[str, Target]
Item = TypeVar("Item")
Answer = TypeVar("Answer")

# Wide enough for a service that rounds its scores, too narrow for logits or independent sigmoids.
_SUM_TOLERANCE = 0.02
CHARACTERS_A_CALL = 1_000_000


def digest(text: str) -> str:
    return xxh3_128_hexdigest(text.encode(errors="surrogatepass"))


def batches(items: Iterable[Item], size_of: Callable[[Item], int], most: int) -> Iterator[list[Item]]:
    """In order, and of bounded size, so that memory is too. An item over `most` is a batch by itself."""
    batch: list[Item] = []
    size = 0
    for item in items:
        if batch and size + size_of(item) > most:
            yield batch
            batch, size = [], 0
        batch.append(item)
        size += size_of(item)
    if batch:
        yield batch


def ask_in_halves(
    call: Callable[[list[Item]], Iterable[Answer]], items: list[Item]
) -> tuple[dict[Item, Answer], dict[Item, str]]:
    """The answers, and why the rest failed. Halving keeps one bad item from failing its neighbours."""
    try:
        return dict(zip(items, call(items) if items else (), strict=True)), {}
    except (ModelUnavailableError, MemoryError):
        raise
    except Exception as error:
        if len(items) == 1:
            # Another library's message may quote the input, which must stay erasable.
            is_own = isinstance(error, AuditError)
            return {}, {items[0]: str(error) if is_own else f"The model raised {type(error).__name__}."}
    middle = len(items) // 2
    first, second = ask_in_halves(call, items[:middle]), ask_in_halves(call, items[middle:])
    return first[0] | second[0], first[1] | second[1]


class Scorer:
    """Remembers every answer, so make a new one for each chunk of work."""

    def __init__(
        self,
        model: Model,
        key: Callable[[Input], Input] = lambda each: each,
        predict: Callable[[list[Input]], Array] | None = None,
    ) -> None:
        """`outputs` and `failures` are by `key(input)`. With `digest`, no text is kept.

        `predict` stands in for the classifier's, for inputs that are not texts.
        """
        self.model, self._key, self._call = model, key, predict or model.classifier.predict
        self.outputs: dict[Input, Array] = {}
        self.failures: dict[Input, str] = {}
        self._labels = len(model.info.label_set.labels)

    def score(self, inputs: Sequence[Input]) -> Array:
        """Probabilities [inputs, labels] in float64. One that fails gives NaN and enters `failures`."""
        new = [each for each in dict.fromkeys(inputs) if self._key(each) not in self.outputs]
        for batch in batches(new, len, CHARACTERS_A_CALL):
            answers = self._ask(self._predict, batch)
            self.outputs.update((self._key(each), answer) for each, answer in answers.items())
        self._check(new)
        return self._outputs_of(inputs)

    def gradients(self, probes: Sequence[Probe]) -> dict[Probe, Gradients]:
        """Gradients of the probes that did not fail."""
        return self._ask(self._gradients, list(dict.fromkeys(probes)), lambda probe: probe[0])

    def hidden_states(self, texts: Sequence[str]) -> dict[str, HiddenStates]:
        """Hidden states of the texts that did not fail."""
        return self._ask(self._hidden_states, list(dict.fromkeys(texts)))

    def _outputs_of(self, inputs: Sequence[Input]) -> Array:
        return np.array([self.outputs[self._key(each)] for each in inputs]).reshape(len(inputs), self._labels)

    def _predict(self, inputs: list[Input]) -> Array:
        outputs = np.asarray(self._call(inputs), dtype=np.float64)
        self._require_shape("probabilities", outputs.shape, (len(inputs), self._labels))
        return outputs

    def _gradients(self, probes: list[Probe]) -> Sequence[Gradients]:
        classifier = cast(WithGradients, self.model.classifier)
        found = classifier.gradients([text for text, _ in probes], [target for _, target in probes])
        for each in found:
            self._require_shape("gradients", np.shape(each.support), (len(each.spans),))
            self._require_finite("gradients", each.support)
        return found

    def _hidden_states(self, texts: list[str]) -> Sequence[HiddenStates]:
        found = cast(WithHiddenStates, self.model.classifier).hidden_states(texts)
        for each in found:
            shape = np.shape(each.vectors)
            self._require_shape("hidden states", shape, (len(each.spans), shape[-1]))
            self._require_finite("hidden states", each.vectors)
        return found

    def _ask(
        self,
        call: Callable[[list[Item]], Iterable[Answer]],
        items: list[Item],
        input_of: Callable[[Item], Input] = lambda item: item,
    ) -> dict[Item, Answer]:
        answers, failures = ask_in_halves(call, items)
        for item, reason in failures.items():
            self._fail(input_of(item), reason)
        return answers

    def _check(self, inputs: list[Input]) -> None:
        outputs = self._outputs_of(inputs)
        problems = {
            "NaN or infinity.": ~np.isfinite(outputs).all(axis=1),
            "scores outside 0 to 1, which are not probabilities.": ((outputs < 0) | (outputs > 1)).any(
                axis=1
            ),
        }
        if not self.model.info.label_set.multi_label:
            problems["probabilities that do not sum to 1; is it multi-label?"] = (
                np.abs(outputs.sum(axis=1) - 1) > _SUM_TOLERANCE
            )
        for problem, rows in problems.items():
            for row in np.flatnonzero(rows):
                self._fail(inputs[row], f"The model returned {problem}")

    def _fail(self, failed: Input, reason: str) -> None:
        self.failures.setdefault(self._key(failed), reason)
        self.outputs[self._key(failed)] = np.full(self._labels, np.nan)

    @staticmethod
    def _require_shape(name: str, actual: tuple[int, ...], expected: tuple[int, ...]) -> None:
        if actual != expected:
            raise AuditError(f"The model returned {name} of shape {actual} instead of {expected}.")

    @staticmethod
    def _require_finite(name: str, values: Array) -> None:
        if not np.isfinite(values).all():
            raise AuditError(f"The model returned NaN or infinity in its {name}.")
