"""The paper's comparison: the best MLWE feature beside random sets of words.

python -m benchmarks.random_features MODEL sst2.jsonl --count 30
"""

import numpy as np

from audit.config.analysis import ExplainSettings
from audit.domain.explanation import HIGHLY_INFLUENTIAL
from benchmarks.harness import choose_texts, explain_all, load_ours, print_header, print_row, text_arguments


def main() -> None:
    arguments = text_arguments(__doc__, count=30).parse_args()
    outcomes = explain_all(
        choose_texts(arguments), load_ours(arguments.model), ExplainSettings(random_baseline=True)
    )
    print_header(
        "method", "features a text", "of them highly influential", "best nPIR", "its words", "best FIS"
    )
    for method in ("minimal", "mlwe", "random"):
        figures = []
        for outcome in outcomes:
            own = [each for each in outcome.explanations[0].removals if each.feature.method == method]
            best = max(own, key=lambda each: each.fis)
            influential = np.mean([each.npir >= HIGHLY_INFLUENTIAL for each in own])
            share = len(best.feature.positions) / len(outcome.document.words)
            figures.append((len(own), influential, best.npir, share, best.fis))
        count, influential, npir, share, fis = np.mean(figures, axis=0)
        print_row(method, f"{count:.0f}", f"{influential:.0%}", f"{npir:.2f}", f"{share:.0%}", f"{fis:.3f}")


if __name__ == "__main__":
    main()
