"""The step of a run that turns its explanations into term scores and tested findings."""

from audit.analysis.decisions import Decisions, decision_of
from audit.analysis.lexicon import build_lexicon
from audit.analysis.suspects import Suspects
from audit.analysis.terms import term_scores
from audit.config import Config
from audit.runner.context import RunContext
from audit.store.outcomes import load_outcomes
from audit.store.results import save_analysis


def watched_terms(config: Config) -> list[str]:
    """The spellings for which the sampler keeps texts from the whole window."""
    lexicon = build_lexicon(config.bias)
    return lexicon.watched if config.bias.enabled else []


def analyse(context: RunContext) -> None:
    rows = {row.prediction.id: row for row in context.sample.rows}
    terms = []
    for version, model in context.models.items():
        suspects, found = Suspects(build_lexicon(context.config.bias)), []
        for outcome in load_outcomes(context.db, context.run_id, version, leading_only=True):
            if outcome.status == "explained":
                found.append(decision_of(outcome, rows[outcome.prediction_id]))
                if context.annotator:
                    suspects.read(outcome)
        terms += term_scores(Decisions(model.info, tuple(found), suspects.groups))
    save_analysis(context.db, context.lease, terms, [], [])
