"""Make audit/explainer/antonyms.tsv from WordNet 3.0, as Debian's wordnet-base installs it.

python scripts/make_antonyms.py /usr/share/wordnet
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

EXPLAINER = Path(__file__).parents[1] / "audit" / "explainer"
PARTS_OF_SPEECH = {"ADJ": ("adj", "35"), "ADV": ("adv", "4"), "NOUN": ("noun", "1"), "VERB": ("verb", "2")}
SINGLE_WORD = re.compile("[a-z]{2,}")
# A sense that WordNet's tagged corpus never shows is unlikely to be meant, unless it is listed this early.
SENSES_ALWAYS_TRIED = 2
# Heads that gather a category, not a quality: "two" is not the opposite of "ordinal".
CATEGORY_HEADS = {
    "cardinal",
    "ordinal",
    "chromatic",
    "achromatic",
    "colored",
    "colorless",
    "formed",
    "single",
}


@dataclass(frozen=True)
class Synset:
    words: list[str]
    antonyms: list[tuple[int, str, int]]  # own word, the other synset, its word
    head: str | None  # of a satellite adjective


def read_synsets(file: Path) -> dict[str, Synset]:
    synsets = {}
    for fields in records(file):
        pointers_at = 4 + 2 * int(fields[3], 16)
        words = [word.partition("(")[0] for word in fields[4:pointers_at:2]]
        pointers = [fields[pointers_at + 1 + 4 * n :][:4] for n in range(int(fields[pointers_at]))]
        antonyms = [
            (int(link[:2], 16) - 1, other, int(link[2:], 16) - 1)
            for kind, other, _, link in pointers
            if kind == "!"
        ]
        head = next((other for kind, other, _, _ in pointers if kind == "&" and fields[2] == "s"), None)
        synsets[fields[0]] = Synset(words, antonyms, head)
    return synsets


def records(file: Path) -> Iterator[list[str]]:
    return (line.split() for line in file.read_text("ascii").splitlines() if not line.startswith(" "))


def corpus_counts(file: Path, synset_types: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for key, _, count in records(file):
        lemma, _, sense = key.partition("%")
        if sense[0] in synset_types:
            counts[lemma] += int(count)
    return counts


def candidates(
    lemma: str, senses: list[Synset], synsets: dict[str, Synset], counts: Counter[str]
) -> Iterator[str]:
    """Antonyms, best first."""
    for sense in senses:
        direct = [
            synsets[other].words[word] for own, other, word in sense.antonyms if sense.words[own] == lemma
        ]
        yield from sorted(direct, key=lambda word: -counts[word])
    for sense in senses[:SENSES_ALWAYS_TRIED]:
        if sense.head and not CATEGORY_HEADS & set(synsets[sense.head].words):
            opposites = (
                synsets[other].words[word] for _, other, word in sorted(synsets[sense.head].antonyms)
            )
            # WordNet coined many opposites, such as "unalarming", only to give a cluster its pair.
            yield from (word for word in opposites if counts[word])


def antonym_rows(wordnet: Path) -> Iterator[tuple[str, str, str]]:
    for pos, (suffix, synset_types) in PARTS_OF_SPEECH.items():
        synsets = read_synsets(wordnet / f"data.{suffix}")
        counts = corpus_counts(wordnet / "cntlist.rev", synset_types)
        for fields in records(wordnet / f"index.{suffix}"):
            lemma, offsets = fields[0], fields[-int(fields[2]) :]
            attested = int(fields[-len(offsets) - 1])
            senses = [synsets[offset] for offset in offsets[: max(attested, SENSES_ALWAYS_TRIED)]]
            usable = (
                word for word in candidates(lemma, senses, synsets, counts) if SINGLE_WORD.fullmatch(word)
            )
            antonym = next((word for word in usable if word != lemma), None)
            if antonym and SINGLE_WORD.fullmatch(lemma):
                yield lemma, pos, antonym


def licence(wordnet: Path) -> str:
    """It heads every data file, in numbered lines."""
    lines = (wordnet / "data.adj").read_text("ascii").splitlines()
    notice = "\n".join(re.sub(r"^ +\d+ ?", "", line).rstrip() for line in lines if line.startswith(" "))
    return f"antonyms.tsv is derived from WordNet 3.0 by scripts/make_antonyms.py.\n\n{notice}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, help="the folder that holds data.adj")
    wordnet = parser.parse_args().wordnet
    rows = [("lemma", "pos", "antonym"), *sorted(antonym_rows(wordnet))]
    (EXPLAINER / "antonyms.tsv").write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8")
    (EXPLAINER / "antonyms_licence.txt").write_text(licence(wordnet), "utf-8")


if __name__ == "__main__":
    main()
