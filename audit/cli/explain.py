"""`audit explain`: one text, or one logged prediction."""

from __future__ import annotations

import json
from collections import defaultdict
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from audit.cli.options import ConfigOption, DatabaseOption, DepthOption, ModelOption
from audit.cli.terminal import echo, print_table
from audit.errors import UsageError

if TYPE_CHECKING:
    from audit.domain.cases import CaseStudy
    from audit.domain.explanation import Explanation, Outcome, Perturbation
    from audit.domain.text import Document

_ROWS_A_METHOD = 3
_WORDS_IN_A_ROW = 12


def explain(
    text: Annotated[str | None, typer.Argument(metavar="TEXT", help="The text to explain.")] = None,
    model: ModelOption = None,
    depth: DepthOption = None,
    foil: Annotated[str | None, typer.Option(metavar="LABEL", help="Also say why not this label.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every perturbation as JSON.")] = False,
    prediction: Annotated[
        str | None, typer.Option(metavar="ID", help="Explain this logged prediction, and keep a record.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The prediction's one-page sheet: .pdf or .html.")
    ] = None,
    config: ConfigOption = None,
    database: DatabaseOption = None,
) -> None:
    """Explain one text, or one logged prediction."""
    from audit.config import load_config

    settings = load_config(config, database).override(explain={"depth": depth})
    if (text is None) == (prediction is None):
        raise UsageError("Give either a text to explain or --prediction with a logged id.")
    if text is not None:
        if output:
            raise UsageError("--output writes the sheet of a logged prediction; use it with --prediction.")
        from audit.runner.text import explain as explain_text

        result = explain_text(text, model, foil=foil, config=settings)
        if as_json:
            print(json.dumps(result.to_dict()))
        else:
            _print_outcome(result.outcome, result.case, result.rule)
    elif prediction is not None:
        if as_json:
            raise UsageError(
                "A logged prediction is explained as a sheet; for JSON, give --output FILE.json."
            )
        from audit.runner.request import explain_prediction

        decision = explain_prediction(settings, prediction, foil, output, model)
        _print_outcome(decision.outcome, decision.case, decision.rule)
        echo(f"Stored as run {decision.run_id}. Sheet: {decision.sheet}")


def _print_outcome(outcome: Outcome, case: CaseStudy | None, rule: str) -> None:
    document = outcome.document
    assert document is not None
    if document.is_cut and document.seen_text:
        echo(
            f"The model reads only {len(document.seen_text):,} of the text's {len(document.text):,} "
            "characters."
        )
    for explanation in outcome.explanations:
        echo(f"{explanation.label}, probability {explanation.probability:.3f}, by {outcome.model_version}")
        if rule:
            echo(rule)
        _print_smallest(explanation, document)
        _print_features(explanation, document)
        echo()
    if case is None:
        return
    echo(f"Why {case.fact} and not {case.foil}?")
    if case.verified:
        echo(f"This change takes {case.foil} from {case.p_foil_before:.3f} to {case.p_foil_after:.3f}:")
        echo(f"  {case.edited_text or 'an edited picture, shown in the sheet'}")
    if case.note:
        echo(case.note)


def _print_smallest(explanation: Explanation, document: Document) -> None:
    if smallest := explanation.smallest:
        echo(f"Fewest words found that change the answer: {_quoted(smallest, document)}")
        echo(f"Without them it is {smallest.label_after} ({explanation.label}: {smallest.p_perturbed:.3f}).")
    else:
        echo("No removal that was tried changes the answer.")


def _print_features(explanation: Explanation, document: Document) -> None:
    from audit.domain.explanation import HIGHLY_INFLUENTIAL

    # Several methods often reach the same words, which one row says well enough.
    ranked: dict[object, Perturbation] = {}
    for each in sorted(explanation.perturbations, key=lambda each: (-each.fis, each.kind)):
        if each.npir >= HIGHLY_INFLUENTIAL:
            ranked.setdefault((each.kind, each.feature.positions), each)
    rank: defaultdict[object, count[int]] = defaultdict(count)
    shown = [each for each in ranked.values() if next(rank[each.feature.method, each.kind]) < _ROWS_A_METHOD]
    if not shown:
        if not explanation.smallest:
            echo("No highly influential feature: no set of words that was tried moves this prediction much.")
        return
    echo()
    print_table(
        ("words", "change", "method", "label after", "p after", "nPIR", "FIS"),
        (
            (
                _quoted(each, document),
                each.kind,
                each.feature.method,
                each.label_after,
                *(f"{figure:.3f}" for figure in (each.p_perturbed, each.npir, each.fis)),
            )
            for each in shown
        ),
    )


def _quoted(perturbation: Perturbation, document: Document) -> str:
    changes = perturbation.replacements
    words = [
        document.words[position].text + (f">{changes[position]}" if changes else "")
        for position in sorted(changes) or perturbation.feature.positions
    ]
    rest = len(words) - _WORDS_IN_A_ROW
    return " ".join(words[:_WORDS_IN_A_ROW]) + (f" and {rest} more" if rest > 0 else "")
