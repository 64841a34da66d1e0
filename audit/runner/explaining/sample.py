"""The long step of a run: explain what is not stored yet, and commit it chunk by chunk."""

from audit.domain.explanation import Outcome
from audit.governance.failure_limit import other_versions_failures, require_explained
from audit.runner.claim import RunContext
from audit.runner.dictionaries import run_dictionary
from audit.runner.explaining.chunks import Assignment, Chunks, Task, explain_chunk
from audit.runner.explaining.workers import Workers
from audit.runner.lineup import Lineup
from audit.runner.progress import Progress
from audit.store.outcomes import save_outcomes
from audit.store.runs import get_run, saved_outcomes


def explain_sample(context: RunContext, lineup: Lineup, workers: Workers | None, progress: Progress) -> None:
    saved = saved_outcomes(context.db, context.run_id)
    tasks, unknown = [], []
    for prediction in (row.prediction for row in context.sample.rows):
        if lineup.versions.is_unknown(prediction):
            reason = f"It was served by version '{prediction.model_version}', which is not configured."
            unknown.append(Outcome(prediction.id, context.spec.model_version, "skipped", reason))
        elif versions := [
            each for each in lineup.versions_for(prediction) if (prediction.id, each) not in saved
        ]:
            tasks.append(Task(prediction, tuple(versions)))
    if unknown:
        save_outcomes(context.db, context.lease, unknown)
    if tasks:
        _explain(tasks, context, lineup, workers, progress)
    run = get_run(context.db, context.run_id)
    require_explained(context.db, run)
    context.notices.add(*other_versions_failures(context.db, run))


def _explain(
    tasks: list[Task], context: RunContext, lineup: Lineup, workers: Workers | None, progress: Progress
) -> None:
    assignment, chunks = _assignment(context, lineup), Chunks(tasks)
    if workers and lineup.can_be_spread():
        results = workers.explain(assignment, chunks)
    else:
        results = (explain_chunk(assignment, chunk, context.models) for chunk in chunks)

    total, effort = len(context.sample.rows), sum(task.effort for task in tasks)
    done, spent = total - len(tasks), 0
    progress.begin(done, total)
    for result in results:
        save_outcomes(context.db, context.lease, result.outcomes)
        chunks.took(result.predictions, result.seconds)
        done, spent = done + result.predictions, spent + result.effort
        progress.advance(done, total, spent / effort)


def _assignment(context: RunContext, lineup: Lineup) -> Assignment:
    dictionary = run_dictionary(context) if context.modality.explains_in_atoms else None
    if dictionary and not dictionary.rows:
        context.notices.add(
            "The log has too few distinct images to learn atoms from, so square tiles stand in for them."
        )
    return Assignment(
        identity=f"{context.spec.identity} {dictionary and dictionary.version}",
        sources=lineup.sources,
        infos={version: model.info for version, model in context.models.items()},
        modality=context.modality,
        pipeline=context.modality.pipeline,
        settings=context.config.explain,
        seed=context.spec.seed,
        dictionary=dictionary,
    )
