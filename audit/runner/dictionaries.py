"""An audit's sparse dictionary: learned from its traffic, then reused so that atoms keep their meaning."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from audit.config import Config
from audit.domain.cases import Dictionary, Supplier
from audit.domain.classifier import Model
from audit.domain.logs import Prediction
from audit.domain.text import Document
from audit.explainer.seeds import seeded
from audit.runner.context import RunContext
from audit.store.dictionaries import latest_dictionary, load_dictionary, save_dictionary

if TYPE_CHECKING:
    from audit.models.language import Annotator

_GROWTH = 4  # a dictionary cut short by too few rows is learned again once there are this many times more
_SUPPLIERS_KEPT = 8  # all of them would amount to a copy of every text that was read
_CHARACTERS_READ = 300_000  # shared among the texts; parsing them is most of the cost


def run_dictionary(context: RunContext) -> Dictionary | None:
    """The run's own, stored. A continued run keeps the one that it began with."""
    if own := load_dictionary(context.db, context.run_id):
        return own
    config, model = context.config, context.models[context.spec.model_version]
    stored = latest_dictionary(context.db, config.name, "text" if context.annotator else "image")
    dictionary = stored
    if _needs_learning(config, stored, context.sample.pool):
        context.step("Learning the dictionary")
        dictionary = learn_dictionary(config, context.sample.pool, model, context.annotator) or stored
    if stored and dictionary and dictionary is not stored:
        if not config.case_studies.relearn and dictionary.rows < _GROWTH * max(1, stored.rows):
            dictionary = stored
        else:
            context.notices.add(
                f"A new dictionary replaces version {stored.version}, so its atoms have new numbers."
            )
    return dictionary and save_dictionary(context.db, context.lease, dictionary)


def learn_dictionary(
    config: Config, pool: Sequence[Prediction], model: Model, annotator: Annotator | None
) -> Dictionary | None:
    """None if the log offers too little. With no annotator the pool holds images."""
    wanted, rng = config.case_studies.atoms, seeded(config.sample.seed, "dictionary")
    if annotator is None:
        from audit.contrast.image_atoms import learn_image_dictionary
        from audit.runner.images import read_small_images

        images = read_small_images(pool, model)
        return None if images is None else learn_image_dictionary(images, wanted, rng)

    from audit.contrast.concepts import learn_concepts
    from audit.explainer.scoring import Scorer

    opening = _opening(_CHARACTERS_READ // max(1, len(pool)))
    documents = annotator.annotate([opening(each.text) for each in pool])
    learned = learn_concepts(documents, [each.subject for each in pool], Scorer(model), wanted, rng)
    return learned and replace(learned, suppliers=_suppliers(learned.vocabulary, pool, documents))


def _suppliers(
    vocabulary: Sequence[str], pool: Sequence[Prediction], documents: Sequence[Document]
) -> tuple[tuple[Supplier, ...], ...]:
    """For each lemma, a row from each of a few people. Erasure takes the lemma with the last of them."""
    found: dict[str, dict[str, Supplier]] = {lemma: {} for lemma in vocabulary}
    for row, document in zip(pool, documents, strict=True):
        for lemma in found.keys() & {word.lemma for word in document.words}:
            if len(found[lemma]) < _SUPPLIERS_KEPT:
                found[lemma].setdefault(
                    row.subject or row.id, Supplier(row.id, row.subject, row.predicted_at)
                )
    return tuple(tuple(each.values()) for each in found.values())


def _needs_learning(config: Config, stored: Dictionary | None, pool: Sequence[Prediction]) -> bool:
    if stored is None or config.case_studies.relearn:
        return True
    is_cut_short = not stored.rows or len(stored.atoms) < config.case_studies.atoms
    return is_cut_short and len({each.text for each in pool}) >= _GROWTH * max(1, stored.rows)


def _opening(length: int) -> Callable[[str], str]:
    """Cuts a text between two words."""
    return lambda text: text if len(text) <= length else text[:length].rpartition(" ")[0] or text[:length]
