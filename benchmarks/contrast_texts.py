"""Case studies of unseen texts: with the dictionary, without it, and against greedy word deletion.

    python -m benchmarks.contrast_texts sst2.jsonl --model NAME
    python -m benchmarks.contrast_texts agnews.jsonl

The file is JSON Lines with `text` and `truth`. With no --model, a small one is trained on the other rows.
"""

import argparse
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from audit.config import Config
from audit.config.models import ModelSettings
from audit.contrast.choosing import requested_question
from audit.contrast.dictionary import concept_lemmas
from audit.contrast.text_cases import contrast_documents
from audit.domain.cases import Edit
from audit.domain.logs import Prediction
from audit.explainer.perturb import remove
from audit.explainer.scoring import Scorer
from audit.models.loading import load_model
from audit.runner.dictionaries import learn_dictionary
from audit.runner.modalities import Texts
from benchmarks.training import split_rows, train_transformer

POOL = 2000
KINDS = ("removed", "replaced", "added")


def delete_greedily(question, model):
    """Remove the word whose loss most helps the foil, again and again, up to half of the words."""
    document, label_set, scorer = question.document, model.info.label_set, Scorer(model)
    removed = []
    while len(removed) < min(max(2, (len(document.words) + 1) // 2), len(document.words) - 1):
        left = [at for at in range(len(document.words)) if at not in removed]
        outputs = scorer.score([remove(document, [*removed, at]) for at in left])
        wins = [question.is_answered_by(row, label_set) for row in outputs]
        best = int(np.argmax(question.foil.probability(outputs) + wins))
        removed.append(left[best])
        if wins[best]:
            edits = (Edit("removed", document.words[at].start, document.words[at].end, "") for at in removed)
            return replace(question.case(outputs[best], label_set), edits=tuple(edits))
    return question.case(None, label_set)


def summarise(name, questions, cases, seconds):
    """A case with no edit counts as larger than any edit, so that giving up never lowers the median."""
    sizes = np.array([len(case.edits) if case.verified else np.inf for case in cases])
    shares = sizes / [len(question.document.words) for question in questions]
    words = Counter(edit.kind for case in cases for edit in case.edits)
    # Each case counts once, under the most intrusive kind that it needed.
    needing = Counter(
        max((edit.kind for edit in case.edits), key=KINDS.index) for case in cases if case.edits
    )
    brought = Counter(word for case in cases for word in {e.replacement.strip().lower() for e in case.edits})
    del brought[""]
    print(
        f"| {name} | {sum(case.verified for case in cases)} of {len(cases)} "
        f"| {np.median(shares):.1%} | {np.median(sizes):g} "
        f"| {' / '.join(str(needing[kind]) for kind in KINDS)} "
        f"| {' / '.join(str(words[kind]) for kind in KINDS)} "
        f"| {len(brought)}{''.join(f'; {word} in {count}' for word, count in brought.most_common(1))} "
        f"| {seconds / len(cases):.2f} |",
        flush=True,
    )
    return sizes


def show(question, case, dictionary):
    text = question.document.text
    for edit in reversed(case.edits):
        old = f"[-{text[edit.start : edit.end]}-]" * (edit.kind != "added")
        new = f"{{+{edit.replacement}+}}" * (edit.kind != "removed")
        text = text[: edit.start] + old + new + text[edit.end :]
    after = f"{case.p_foil_after:.2f}" if case.verified else "not reached"
    print(f"\n{case.fact}, not {case.foil} ({case.p_foil_before:.2f} -> {after}): {text}")
    for role, title in (("fact_over_foil", "for the fact"), ("foil_over_fact", "the foil needs")):
        names = [", ".join(concept_lemmas(dictionary, each.atom)) for each in case.atoms if each.role == role]
        print(f"  {title}: {' '.join(f'{{{name}}}' for name in names[:3])}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--model", help="a Hugging Face name or folder")
    parser.add_argument("--texts", type=int, default=100)
    parser.add_argument("--skip", type=int, default=0, help="unseen texts to pass over first")
    parser.add_argument("--show", type=int, default=20)
    parser.add_argument("--random-foil", action="store_true", help="instead of the truth or the runner-up")
    parser.add_argument("--methods", nargs="+", default=["dictionary", "scoring", "plain", "greedy"])
    options = parser.parse_args()

    seen, unseen = split_rows(options.file)
    unseen = unseen[options.skip : options.skip + options.texts]
    with tempfile.TemporaryDirectory() as folder:
        name = options.model or str(train_transformer(seen, Path(folder)))
        model = load_model("v1", ModelSettings(huggingface=name))
    config, label_set = Config().override(explain={"depth": "fast"}), model.info.label_set
    texts = Texts(config.explain.spacy)
    outcomes = texts.explain(
        {str(at): row["text"] for at, row in enumerate(unseen)}, model, config.explain, 0
    )

    questions, right, rng = [], 0, np.random.default_rng(0)
    for outcome, row in zip(outcomes, unseen, strict=True):
        fact = outcome.explanations[0].label
        foil = label_set.target(rng.choice(label_set.rivals(fact))) if options.random_foil else None
        questions.append(requested_question(outcome, label_set, foil, row["truth"]))
        right += fact.casefold() == row["truth"].casefold()
    start = time.perf_counter()
    pool = [Prediction(str(at), row["text"]) for at, row in enumerate(seen[:POOL])]
    dictionary = learn_dictionary(config, pool, model, texts)
    print(
        f"The model is right on {right} of {len(unseen)}. {len(dictionary.atoms)} concepts over "
        f"{len(dictionary.vocabulary)} lemmas, from {dictionary.rows} texts "
        f"in {time.perf_counter() - start:.1f} s.\n\n"
        "| search | verified | median share of words | median words "
        "| cases: removal alone / replacing / adding "
        "| words: removed / replaced / added | distinct words brought in | s a case |\n" + "| --- " * 8 + "|"
    )

    blind = replace(model, info=replace(model.info, has_gradients=False))
    budget = config.case_studies.search_budget
    searches = {
        "dictionary": lambda: contrast_documents(questions, model, dictionary, budget),
        "scoring": lambda: contrast_documents(questions, blind, dictionary, budget),
        "plain": lambda: contrast_documents(questions, model, None, budget),
        "greedy": lambda: [delete_greedily(question, model) for question in questions],
    }
    found, sizes = {}, {}
    for method in options.methods:
        start = time.perf_counter()
        found[method] = searches[method]()
        sizes[method] = summarise(method, questions, found[method], time.perf_counter() - start)
    first, *others = options.methods
    for other in others:
        smaller, larger = (sizes[first] < sizes[other]).sum(), (sizes[first] > sizes[other]).sum()
        print(f"{first} against {other}: a smaller edit for {smaller} texts, a larger one for {larger}")
    for question, case in list(zip(questions, found[first], strict=True))[: options.show]:
        show(question, case, dictionary)


if __name__ == "__main__":
    main()
