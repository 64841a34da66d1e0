"""The one door to a model: each distinct text is scored once, and every answer is checked."""

from collections.abc import Callable, Sequence
from typing import TypeVar, cast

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
from audit.explainer.batches import batches

Probe = tuple[str, Target]
Item = TypeVar("Item")
Answer = TypeVar("Answer")

# Wide enough for a service that rounds its scores, too narrow for logits or independent sigmoids.
_SUM_TOLERANCE = 0.02
CHARACTERS_A_CALL = 1_000_000


def digest(text: str) -> str:
    return xxh3_128_hexdigest(text.encode(errors="surrogatepass"))


class Scorer:
    """Remembers every answer, so make a new one for each chunk of work."""

    def __init__(self, model: Model, key: Callable[[str], str] = str) -> None:
        """`outputs` and `failures` are by `key(text)`. With `digest`, no text is kept."""
        self.model, self._key = model, key
        self.outputs: dict[str, Array] = {}
        self.failures: dict[str, str] = {}
        self._labels = len(model.info.label_set.labels)

    def score(self, texts: Sequence[str]) -> Array:
        """Probabilities [texts, labels] in float64. A text that fails gives NaN and enters `failures`."""
        new = [text for text in dict.fromkeys(texts) if self._key(text) not in self.outputs]
        for batch in batches(new, len, CHARACTERS_A_CALL):
            answers: dict[str, Array] = self._ask(self._predict, batch, lambda text: text)
            self.outputs.update((self._key(text), answer) for text, answer in answers.items())
        self._check(new)
        return self._outputs_of(texts)

    def gradients(self, probes: Sequence[Probe]) -> dict[Probe, Gradients]:
        """Gradients of the probes that did not fail."""
        return self._ask(self._gradients, list(dict.fromkeys(probes)), lambda probe: probe[0])

    def hidden_states(self, texts: Sequence[str]) -> dict[str, HiddenStates]:
        """Hidden states of the texts that did not fail."""
        return self._ask(self._hidden_states, list(dict.fromkeys(texts)), lambda text: text)

    def _outputs_of(self, texts: Sequence[str]) -> Array:
        return np.array([self.outputs[self._key(text)] for text in texts]).reshape(len(texts), self._labels)

    def _predict(self, texts: list[str]) -> Array:
        outputs = np.asarray(self.model.classifier.predict(texts), dtype=np.float64)
        self._require_shape("probabilities", outputs.shape, (len(texts), self._labels))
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
        call: Callable[[list[Item]], Sequence[Answer] | Array],
        items: list[Item],
        text_of: Callable[[Item], str],
    ) -> dict[Item, Answer]:
        """Halve a batch that fails, so that one bad text does not take its neighbours with it."""
        if not items:
            return {}
        try:
            return dict(zip(items, call(items), strict=True))
        except (ModelUnavailableError, MemoryError):
            raise
        except Exception as error:
            if len(items) == 1:
                # Another library's message may quote the text, which must stay erasable.
                own = isinstance(error, AuditError)
                reason = str(error) if own else f"The model raised {type(error).__name__}."
                self._fail(text_of(items[0]), reason)
                return {}
        middle = len(items) // 2
        return self._ask(call, items[:middle], text_of) | self._ask(call, items[middle:], text_of)

    def _check(self, texts: list[str]) -> None:
        outputs = self._outputs_of(texts)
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
                self._fail(texts[row], f"The model returned {problem}")

    def _fail(self, text: str, reason: str) -> None:
        self.failures.setdefault(self._key(text), reason)
        self.outputs[self._key(text)] = np.full(self._labels, np.nan)

    @staticmethod
    def _require_shape(name: str, actual: tuple[int, ...], expected: tuple[int, ...]) -> None:
        if actual != expected:
            raise AuditError(f"The model returned {name} of shape {actual} instead of {expected}.")

    @staticmethod
    def _require_finite(name: str, values: Array) -> None:
        if not np.isfinite(values).all():
            raise AuditError(f"The model returned NaN or infinity in its {name}.")
