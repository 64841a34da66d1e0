"""An audit's sparse dictionary: learned from its traffic, then reused so that atoms keep their meaning."""

from collections.abc import Sequence

from audit.config import Config
from audit.domain.cases import Dictionary
from audit.domain.classifier import Model
from audit.domain.logs import Prediction
from audit.explainer.seeds import seeded
from audit.runner.claim import RunContext
from audit.runner.modalities import Modality
from audit.store.dictionaries import latest_dictionary, load_dictionary, save_dictionary

_GROWTH = 4  # a dictionary cut short by too few rows is learned again once there are this many times more


def run_dictionary(context: RunContext) -> Dictionary | None:
    """The run's own, stored. A continued run keeps the one that it began with."""
    if own := load_dictionary(context.db, context.run_id):
        return own
    config, model = context.config, context.models[context.spec.model_version]
    stored = latest_dictionary(context.db, config.name, context.modality.name)
    dictionary = stored
    if _needs_learning(config, stored, context.sample.pool):
        context.step("Learning the dictionary")
        dictionary = learn_dictionary(config, context.sample.pool, model, context.modality) or stored
    if stored and dictionary and dictionary is not stored:
        if not config.case_studies.relearn and dictionary.rows < _GROWTH * max(1, stored.rows):
            dictionary = stored
        else:
            context.notices.add(
                f"A new dictionary replaces version {stored.version}, so its atoms have new numbers."
            )
    return dictionary and save_dictionary(context.db, context.lease, dictionary)


def learn_dictionary(
    config: Config, pool: Sequence[Prediction], model: Model, modality: Modality
) -> Dictionary | None:
    rng = seeded(config.sample.seed, "dictionary")
    return modality.learn_dictionary(pool, model, config.case_studies.atoms, rng)


def _needs_learning(config: Config, stored: Dictionary | None, pool: Sequence[Prediction]) -> bool:
    if stored is None or config.case_studies.relearn:
        return True
    is_cut_short = not stored.rows or len(stored.atoms) < config.case_studies.atoms
    return is_cut_short and len({each.text for each in pool}) >= _GROWTH * max(1, stored.rows)
