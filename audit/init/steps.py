"""Look at the log, try the model, and write down what was learned."""

import math
from dataclasses import replace
from pathlib import Path

from audit.config import Config
from audit.config.models import ModelSettings
from audit.config.source import SampleSettings
from audit.domain.classifier import Model
from audit.domain.logs import Sample, Window
from audit.domain.phrasing import counted
from audit.errors import AuditError
from audit.init.draft import Draft
from audit.init.proposal import Proposal, Survey
from audit.init.tryout import TRIED_ROWS, TimeEstimate, Tryout
from audit.logs.sampling import draw_sample
from audit.logs.times import AmbiguousDatesError
from audit.models.loading import identify, load
from audit.notices import log
from audit.runner.progress import Progress


def propose_config(config: Config, folder: Path, model_name: str | None, progress: Progress) -> Draft:
    """`config` holds what is settled already, and `folder` is where the file will lie."""
    draft = Draft(config, folder)
    survey = None
    if config.source.path or config.source.url:
        progress.step("Reading the log")
        survey = Survey(config.source)
        draft.proposal = survey.propose()
    model = _load(draft, model_name or next(reversed(config.models), None), progress)
    if survey is None:
        return draft
    proposal = draft.proposal = survey.propose(model.info.label_set.labels if model else ())
    sample = _sample(draft, proposal)
    draft.version = sample.versions[-1].name if sample.versions else draft.version
    draft.remarks.append(f"The log has {counted(sample.population, 'usable row')}.")
    if model:
        progress.step("Trying the model")
        tryout = Tryout(config, model, sample)
        _learn(draft, proposal, tryout)
        if "text" in proposal.found:
            draft.remarks.append(_duration(tryout.estimate()))
    if restating := draft.proposal.restating:
        listed = ", ".join(restating)
        draft.remarks.append(f"Not taken as segments, since they restate the answer or the truth: {listed}.")
    draft.other_versions = tuple(each.name for each in sample.versions if each.name != draft.version)[:5]
    return draft


def _load(draft: Draft, name: str | None, progress: Progress) -> Model | None:
    if name is None:
        return None
    version, source = identify(draft.config, name)
    if version not in draft.config.models and isinstance(source, ModelSettings):
        draft.model = source.huggingface
    progress.step(f"Loading {version}")
    images = draft.proposal is not None and "image" in draft.proposal.found
    model = load(version, source, draft.config.explain.labels, "image" if images else "text")
    for notice in model.notices:
        log.warning(notice)
    return model


def _sample(draft: Draft, proposal: Proposal) -> Sample:
    """The whole log is read, so that what would stop a run shows now."""
    settings = SampleSettings(size=TRIED_ROWS, seed=draft.config.sample.seed)
    try:
        sample = draw_sample(proposal.source, settings, Window())
    except AmbiguousDatesError as error:
        log.warning(str(error))
        draft.date_orders = error.orders
        either = proposal.source.model_copy(update={"date_order": error.orders[0]})
        sample = draw_sample(either, settings, Window())
    for notice in sample.notices:
        log.warning(notice)
    if not sample.rows:
        raise AuditError(f"The log has no usable row; check {sample.source}.")
    return sample


def _learn(draft: Draft, proposal: Proposal, tryout: Tryout) -> None:
    draft.version = tryout.version or draft.version
    source, renamed = proposal.source, tryout.label_mapping()
    settings: dict[str, object] = {"labels": source.labels | renamed}
    if "score" in proposal.found and (label := tryout.scored_class()):
        settings["score_columns"] = {label: proposal.found["score"]}
        settings["columns"] = {field: path for field, path in source.columns.items() if field != "score"}
    restating = [] if draft.config.source.segments else tryout.restating(source.segments)
    settings["segments"] = tuple(path for path in source.segments if path not in restating)
    draft.proposal = replace(
        proposal, source=source.model_copy(update=settings), restating=(*proposal.restating, *restating)
    )
    if tryout.failed:
        draft.remarks.append(f"The model could not score {counted(tryout.failed, 'row')} of those tried.")
    if renamed:
        pairs = ", ".join(f"{logged} as {label}" for logged, label in renamed.items())
        draft.remarks.append(f"Going by the model's answers, logged labels are read so: {pairs}.")
    if (served := tryout.as_served(renamed).info).thresholds_from == "log":
        at = ", ".join(
            f"{label} from about {threshold:g}" for label, threshold in served.label_set.thresholds
        )
        draft.remarks.append(
            f"The service seems to answer {at}. Each run infers that from the log, unless you set thresholds."
        )
    agreed, logged = tryout.agreement(renamed)
    if logged:
        doubt = "" if agreed == logged else " Check that it is the model that served them."
        draft.remarks.append(f"The model gives the logged label for {agreed} of {logged} rows tried.{doubt}")


def _duration(estimate: TimeEstimate) -> str:
    swaps = f", and the bias tests up to {_roughly(estimate.swapping_seconds)}"
    return (
        f"Explaining {counted(estimate.predictions, 'prediction')} should take about "
        f"{_roughly(estimate.explaining_seconds)} here{swaps if estimate.swapping_seconds else ''}."
    )


def _roughly(seconds: float) -> str:
    if seconds < 90:
        return counted(math.ceil(seconds), "second")
    return (
        counted(round(seconds / 60), "minute") if seconds < 7200 else counted(round(seconds / 3600), "hour")
    )
