"""Which influential lemmas are protected terms or names."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from audit.checks.bias.mentions import find_mentions
from audit.checks.bias.protected_terms import Term, build_lexicon
from audit.config.analysis import BiasSettings
from audit.domain.explanation import Outcome
from audit.domain.findings import TermScore


class Suspects:
    """Reads each explained text, so that "black women" makes "black" a suspect and "black screen" not."""

    def __init__(self, settings: BiasSettings, in_english: bool) -> None:
        # The built-in terms and the finding of names know only English.
        self.settings = settings if in_english else settings.model_copy(update={"builtin": False, "names": 0})
        self.lexicon, self.in_english = build_lexicon(self.settings), in_english
        self.names: dict[str, Term] = {}
        self._terms: defaultdict[str, set[str]] = defaultdict(set)  # by lemma
        self._uses: Counter[str] = Counter()
        self._groups: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._certain: dict[str, str] = {}

    def read(self, outcome: Outcome) -> None:
        assert outcome.document is not None
        words = outcome.document.words
        self._uses.update(word.lemma for word in words)
        for mention in find_mentions(outcome.document, self.lexicon):
            term = mention.term
            if term.from_texts:
                if not self.in_english:
                    continue
                self.names.setdefault(term.name, term)
            for word in (words[at] for at in mention.positions if words[at].stem[0].isalnum()):
                self._terms[word.lemma].add(term.name)
                self._groups[word.lemma][term.group] += 1
                if len(mention.positions) == 1 and not term.from_texts:
                    self._certain[word.lemma] = term.group

    @property
    def groups(self) -> dict[str, str]:
        """By lemma. A word of a phrase or a name counts only if that is how the texts mostly use it."""
        mostly = {
            lemma: groups.most_common(1)[0][0]
            for lemma, groups in self._groups.items()
            if 2 * groups.total() >= self._uses[lemma]
        }
        return mostly | self._certain

    def scores(self, scores: Iterable[TermScore]) -> dict[str, list[TermScore]]:
        """For each term, the scores of its lemmas on the basis that every model has."""
        by_term = defaultdict(list)
        for score in scores:
            for name in (
                sorted(self._terms[score.lemma]) if score.suspect and score.basis == "minimal" else ()
            ):
                by_term[name].append(score)
        return dict(by_term)
