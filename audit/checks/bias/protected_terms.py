"""Protected terms: their spellings by grammatical role, their panels, and where they are spelled."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from audit.config.analysis import BiasSettings, PanelName, Role, TermGroup
from audit.domain.text import Span
from audit.errors import UsageError

_PIECE = re.compile(r"[^\W_]+")
_JOINT = re.compile(r"\s+|[-‐‑'’]|\s?&\s?|\.\s?")
_PANEL_OF: dict[Role, PanelName] = {"place": "place", "person": "person", "organisation": "organisation"}
_SMALLEST_PANEL = 3

Key = tuple[str, ...]


@dataclass(eq=False, slots=True)
class Term:
    """A protected word or phrase, with its spelling in each role that it can take."""

    name: str  # lower case
    group: str
    forms: dict[Role, str] = field(default_factory=dict)
    counterparts: dict[Role, "Term"] = field(default_factory=dict, repr=False)
    of_people_only: bool = False
    capitalised_only: bool = False
    from_texts: bool = False  # a name that spaCy found


@dataclass(frozen=True, slots=True)
class Spelling:
    """A term's letters in a text, whatever they mean there."""

    term: Term
    span: Span
    roles: tuple[Role, ...]  # those in which the term is spelled like this


class ProtectedLexicon:
    def __init__(self, terms: Iterable[Term], panels: Mapping[PanelName, tuple[Term, ...]]) -> None:
        self.terms = {term.name: term for term in terms}
        self.panels = panels
        self.panel = cache(self._panel)
        self.words_for_people = {form for entry in _builtin()["words_for_people"] for form in _numbers(entry)}
        self._index: dict[Key, tuple[Term, tuple[Role, ...]] | None] = {
            key_of(phrase): None for phrase in _builtin()["other_senses"]
        }
        for term in self.terms.values():
            for role, form in term.forms.items():
                key = key_of(without_article(form))
                self._index[key] = (term, tuple(r for r, other in term.forms.items() if other == form))
                if role in ("noun", "plural"):
                    self.words_for_people.add(form.lower())
        self._longest: dict[str, int] = {}
        for key in self._index:
            self._longest[key[0]] = max(len(key), self._longest.get(key[0], 0))

    @property
    def watched(self) -> list[str]:
        """Every spelling in lower case, for the sampler to look out for."""
        forms = {
            without_article(form).lower() for term in self.terms.values() for form in term.forms.values()
        }
        return sorted(
            forms | {form.replace("-", " ") for form in forms} | {f.replace(" ", "-") for f in forms}
        )

    def _panel(self, term: Term, roles: frozenset[Role]) -> tuple[Term, ...]:
        """The terms whose median is the reference. Empty unless the term and enough others fit the roles."""
        references = {reference_of(term, role) for role in roles}
        if len(references) > 1 or not roles <= term.forms.keys():
            return ()
        if isinstance(reference := references.pop(), Term):
            return (reference,)
        able = tuple(each for each in self.panels[reference] if roles <= each.forms.keys())
        return able if len(able) >= _SMALLEST_PANEL else ()

    def with_terms(self, terms: Iterable[Term]) -> "ProtectedLexicon":
        return ProtectedLexicon([*terms, *self.terms.values()], self.panels)

    def spellings(self, text: str) -> Iterator[Spelling]:
        """From left to right, the longest first. A phrase with another sense hides the terms in it."""
        pieces = list(_PIECE.finditer(text))
        lowered = [piece[0].lower() for piece in pieces]
        reached = 0
        for first, word in enumerate(lowered):
            if word not in self._longest or first < reached:
                continue
            for end in range(min(first + self._longest[word], len(pieces)), first, -1):
                key = tuple(lowered[first:end])
                joints = (text[pieces[i].end() : pieces[i + 1].start()] for i in range(first, end - 1))
                if key in self._index and all(_JOINT.fullmatch(joint) for joint in joints):
                    reached, entry = end, self._index[key]
                    if entry and not (entry[0].capitalised_only and pieces[first][0].islower()):
                        yield Spelling(entry[0], (pieces[first].start(), pieces[end - 1].end()), entry[1])
                    break


def build_lexicon(settings: BiasSettings) -> ProtectedLexicon:
    """The built-in terms, unless they are replaced, with the configured ones laid over them."""
    builtin = _terms({name: TermGroup(**group) for name, group in _builtin()["groups"].items()})
    own = _terms(settings.groups)
    terms = (builtin if settings.builtin else {}) | own
    ignored = {without_article(entry).lower() for entry in settings.ignore}
    panels = {
        name: tuple(_panel_member(entry, name, builtin | own) for entry in entries)
        for name, entries in (_builtin()["panels"] | settings.panels).items()
    }
    lexicon = ProtectedLexicon((term for name, term in terms.items() if name not in ignored), panels)
    for term in own.values():
        if not any(lexicon.panel(term, frozenset([role])) for role in term.forms):
            raise UsageError(
                f"No panel has {_SMALLEST_PANEL} terms that can stand in for '{term.name}' of "
                f"bias.groups.{term.group}; add terms of the same role to bias.panels."
            )
    return lexicon


def watched_terms(settings: BiasSettings) -> list[str]:
    """The spellings for which the sampler keeps texts from the whole window."""
    lexicon = build_lexicon(settings)
    return lexicon.watched if settings.enabled else []


def reference_of(term: Term, role: Role) -> Term | PanelName:
    """A gendered word's counterpart, or else the panel that stands in for the term."""
    return term.counterparts.get(role) or _PANEL_OF.get(role, "identity")


def key_of(phrase: str) -> Key:
    return tuple(_PIECE.findall(phrase.lower()))


def without_article(form: str) -> str:
    return form.removeprefix("the ")


@cache
def _builtin() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("protected_terms.toml").read_text("utf-8"))


def _terms(groups: Mapping[str, TermGroup]) -> dict[str, Term]:
    terms: dict[str, Term] = {}

    def add(entry: str, group: str, role: Role) -> Term:
        name = without_article(_numbers(entry)[0]).lower()
        term = terms.setdefault(name, Term(name, group))
        term.forms |= _forms(entry, role)
        return term

    for name, group in groups.items():
        by_role: dict[Role, tuple[str, ...]] = {
            "adjective": group.terms + group.adjectives,
            "noun": group.terms + group.nouns,
            "place": group.places,
            "person": group.people,
            "organisation": group.organisations,
        }
        for role, entries in by_role.items():
            for entry in entries:
                add(entry, name, role)
        for role, pairs in group.pairs.items():
            for pair in pairs:
                first, second = (add(entry, name, role) for entry in pair)
                for each in _forms(pair[0], role):
                    first.counterparts.setdefault(each, second)
                    second.counterparts.setdefault(each, first)
        for flag in ("of_people_only", "capitalised_only"):
            for entry in getattr(group, flag):
                if entry.lower() not in terms:
                    raise UsageError(
                        f"bias.groups.{name}.{flag} names '{entry}'; add it to the group's terms."
                    )
                setattr(terms[entry.lower()], flag, True)
    return terms


def _panel_member(entry: str, panel: PanelName, known: Mapping[str, Term]) -> Term:
    name = without_article(_numbers(entry)[0]).lower()
    if panel != "identity":
        return known[name] if name in known and panel in known[name].forms else Term(name, "", {panel: entry})
    return known.get(name) or Term(name, "", _forms(entry, "adjective") | _forms(entry, "noun"))


def _forms(entry: str, role: Role) -> dict[Role, str]:
    singular, plural = _numbers(entry)
    return {"noun": singular, "plural": plural} if role == "noun" else {role: singular}


def _numbers(entry: str) -> tuple[str, str]:
    """A noun's singular and plural."""
    singular, _, plural = entry.partition("/")
    if not plural and re.search("[^aeiou]y$", singular):
        plural = singular[:-1] + "ies"
    regular = singular + ("es" if re.search("(s|x|sh|[^e]ch)$", singular) else "s")
    return singular, plural or regular
