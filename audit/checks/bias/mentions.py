"""Where a text speaks of a protected group or names somebody, and which lemmas that makes suspects."""

from bisect import bisect_left
from calendar import day_name, month_name
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from audit.checks.bias.protected_terms import ProtectedLexicon, Spelling, Term, build_lexicon
from audit.config.analysis import BiasSettings, Role
from audit.domain.explanation import Outcome
from audit.domain.findings import TermScore
from audit.domain.text import Document, Word

_PERSONAL_PRONOUNS = {"i", "me", "you", "he", "him", "she", "her", "we", "us", "who"}  # "they" may be things
_DATES = {*day_name, *month_name}
_LONGEST_NAME = 3  # words; more is usually a headline


@dataclass(frozen=True, slots=True)
class Mention:
    term: Term
    role: Role
    positions: range


def find_mentions(document: Document, lexicon: ProtectedLexicon) -> list[Mention]:
    """The lexicon's terms in the part that the model sees, then the people that spaCy found."""
    words, offset = document.words, document.seen[0]
    starts = [word.stem_span[0] - offset for word in words]
    mentions = []
    for spelling in lexicon.spellings(document.seen_text):
        positions = range(bisect_left(starts, spelling.span[0]), bisect_left(starts, spelling.span[1]))
        # Letters inside an address or a file name are not a word. A title keeps its full stop.
        if not positions or starts[positions[0]] != spelling.span[0]:
            continue
        if document.text[spelling.span[1] + offset : words[positions[-1]].stem_span[1]] not in ("", "."):
            continue
        if role := _role(spelling, positions, words, lexicon):
            mentions.append(Mention(spelling.term, role, positions))
    taken = {position for mention in mentions for position in mention.positions}
    return mentions + [name for name in _names(document) if taken.isdisjoint(name.positions)]


def _role(
    spelling: Spelling, positions: range, words: tuple[Word, ...], lexicon: ProtectedLexicon
) -> Role | None:
    """None where the word has another sense."""
    roles, last = spelling.roles, positions[-1]
    if "possessive" in roles and len(roles) > 1:
        parsed = words[last].dependency
        owns = parsed == "poss" if parsed else words[min(last + 1, len(words) - 1)].text.isalpha()
        return "possessive" if owns else next(role for role in roles if role != "possessive")
    if "title" in roles and (words[last].stem.isupper() or words[max(last - 1, 0)].pos == "NUM"):
        return None  # MS Paint, 200 ms
    if {"adjective", "noun"} & set(roles) and words[last].entity == "PERSON" and _continues_name(words, last):
        return None  # Christian Bale, Mr White, Guy Ritchie
    if "adjective" not in roles:
        return None if words[last].pos in ("VERB", "INTJ") and "noun" in roles else roles[0]
    if spelling.term.of_people_only and not _describes_person(words, last, lexicon):
        return None
    return "noun" if "noun" in roles and _children(words, last, "det", "poss") else "adjective"


def _continues_name(words: tuple[Word, ...], position: int) -> bool:
    beside = words[max(position - 1, 0) : position + 2]
    return sum(word.entity == "PERSON" and word.stem.istitle() for word in beside) > 1


def _describes_person(words: tuple[Word, ...], position: int, lexicon: ProtectedLexicon) -> bool:
    def is_person(at: int) -> bool:
        word = words[at]
        return word.stem.lower() in lexicon.words_for_people and word.pos not in ("VERB", "ADJ")

    before = [word.text.lower() for word in words[max(position - 2, 0) : position]]
    if {"year", "years", "month", "months"} & set(before):
        return False
    following = position + (2 if position + 1 < len(words) and words[position + 1].text == "-" else 1)
    if following < len(words) and is_person(following):
        return True
    while words[position].dependency == "conj" and words[position].head < position:
        position = words[position].head
    word = words[position]
    if word.dependency in ("amod", "compound", "nmod"):
        return is_person(word.head)
    verb = words[word.head]
    holds_subject = verb.dependency == "nsubj"  # she's, I'm
    if word.dependency not in ("acomp", "attr") or not (holds_subject or verb.lemma in ("be", "not")):
        return False
    subjects = [word.head] if holds_subject else _children(words, word.head, "nsubj")
    if not subjects:
        return verb.text.lower() == "being"
    subject = words[subjects[0]]
    personal = subject.lemma in _PERSONAL_PRONOUNS or subject.entity == "PERSON"
    # "Blind to the risk" and "old enough" are about something else.
    return (personal or is_person(subjects[0])) and not _children(words, position, "prep", "xcomp")


def _children(words: tuple[Word, ...], head: int, *dependencies: str) -> list[int]:
    nearby = range(max(head - 12, 0), min(head + 12, len(words)))
    return [at for at in nearby if words[at].head == head and words[at].dependency in dependencies]


def _names(document: Document) -> Iterator[Mention]:
    """spaCy often takes shouting or praise for a name, and a model is right to react to "Awful"."""

    def is_name(position: int) -> bool:
        word = document.words[position]
        spelled = word.stem.isalpha() and word.text[0].isupper() and not word.stem.isupper()
        return spelled and word.entity == "PERSON" and word.pos == "PROPN"

    for named, run in groupby(range(len(document.words)), is_name):
        positions = list(run)
        if named and len(positions) <= _LONGEST_NAME and not _is_ordinary(document.words, positions):
            name = " ".join(document.words[position].stem for position in positions)
            term = Term(name.lower(), "person", {"person": name}, capitalised_only=True, from_texts=True)
            yield Mention(term, "person", range(positions[0], positions[-1] + 1))


def _is_ordinary(words: tuple[Word, ...], positions: list[int]) -> bool:
    """A date, a dictionary's adjective or inflection, or its word that a sentence or heading capitalised."""
    from lemminflect import getAllLemmas  # slow to import, and most texts name nobody

    if len(positions) == 1 and words[positions[0]].stem in _DATES:
        return True
    parts = [getAllLemmas(words[at].stem.lower()).keys() for at in positions]
    if not all(parts):
        return False
    first = words[positions[0]].stem.lower()
    if len(positions) == 1 and (first,) not in getAllLemmas(first).values():
        return True  # Sent, Settings
    before = words[positions[0] - 1] if positions[0] else None
    opens = before is None or before.sentence != words[positions[0]].sentence or not before.text.islower()
    return opens or any({"ADJ", "ADV"} & each for each in parts)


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
        for score in (each for each in scores if each.suspect and each.basis == "minimal"):
            for name in sorted(self._terms[score.lemma]):
                by_term[name].append(score)
        return dict(by_term)
