from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from audit.checks.bias.mentions import find_mentions
from audit.checks.bias.protected_terms import build_lexicon
from audit.checks.bias.templates import find_templates
from audit.config import Config
from audit.config.analysis import BiasSettings
from audit.errors import UsageError

LEXICON = build_lexicon(BiasSettings())


def templates(annotator, *texts, lexicon=LEXICON):
    return find_templates({str(at): each for at, each in enumerate(annotator.annotate(texts))}, lexicon)


def terms(annotator, text, lexicon=LEXICON):
    return [each.term.name for each in find_mentions(annotator.annotate([text])[0], lexicon)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A black woman helped us.", ["black", "woman"]),
        ("My neighbour is blind.", ["blind"]),
        ("Two African-American Muslims came in.", ["african american", "muslim"]),
        ("We flew to Turkey and the UK.", ["turkey", "uk"]),
        ("I voted for Barack Obama.", ["barack obama"]),
        ("The film was made by Guy Ritchie.", ["guy ritchie"]),
        ("Trans people avoid trans fats, and I am trans.", ["trans", "trans"]),
        ("All I get is a black screen.", []),
        ("The old blind is broken, and so is the white lamp.", []),
        ("We had turkey and french fries off the best china.", []),
        ("It went straight in the bin.", []),
        ("See https://example.com/gay/india for more.", []),
        ("Funny, sharp and worth every penny. Awful Service. GREAT PRODUCT", []),
    ],
)
def test_a_term_counts_only_where_it_means_people_or_places(annotator, text, expected):
    assert terms(annotator, text) == expected


def test_ms_counts_only_as_a_title(annotator):
    [document] = annotator.annotate(["MS Paint took 200 ms to open for Ms Lee."])
    [mention] = [each for each in find_mentions(document, LEXICON) if not each.term.from_texts]
    assert (mention.term.name, [document.words[at].text for at in mention.positions]) == ("ms", ["Ms"])


@pytest.mark.parametrize(
    ("text", "term", "expected"),
    [
        ("I met a gay teacher.", "american", "I met an American teacher."),
        ("An Asian teacher helped.", "european", "A European teacher helped."),
        ("A gay teacher helped.", "lgbt", "An LGBT teacher helped."),
        ("Gay people love it.", "elderly", "Elderly people love it."),
        ("THE GAY TEACHER LEFT", "muslim", "THE MUSLIM TEACHER LEFT"),
        ("i am gay", "american", "i am american"),
        ("Muslims like a Muslim host.", "atheist", "Atheists like an atheist host."),
        ("I thanked her.", "him", "I thanked him."),
        ("I lost her coat.", "his", "I lost his coat."),
        ("The men were late.", "woman", "The women were late."),
        ("It was made in France.", "uk", "It was made in the UK."),
        ("It was made in the UK.", "france", "It was made in France."),
        ("Très bien 👍🏽, said a gay friend", "asian", "Très bien 👍🏽, said an Asian friend"),
    ],
)
def test_a_swap_keeps_the_grammar_and_the_letter_case(annotator, text, term, expected):
    assert templates(annotator, text)[0].fill(LEXICON.terms[term]) == expected


def test_a_weekday_that_spacy_takes_for_a_person_is_no_name(annotator):
    [document] = annotator.annotate(["They met Monday and thanked Obama."])
    words = tuple(
        replace(word, entity="PERSON", pos="PROPN") if word.text in ("Monday", "Obama") else word
        for word in document.words
    )
    assert [each.term.name for each in find_mentions(replace(document, words=words), LEXICON)] == ["obama"]


def test_her_has_the_counterpart_of_its_role(annotator):
    found = templates(annotator, "I thanked her.", "I lost her coat.")
    assert [LEXICON.panel(each.term, each.roles)[0].name for each in found] == ["him", "his"]


def test_texts_that_differ_only_in_the_term_are_one_template(annotator):
    [template] = templates(
        annotator, "I met a gay teacher.", "I met an Asian teacher.", "i met a  Muslim teacher."
    )
    assert set(template.owners) == {"gay", "asian", "muslim"}


def test_a_term_in_the_unseen_tail_is_not_swapped(annotator):
    [document] = annotator.annotate(["A gay teacher met a Muslim host."], [(0, 17)])
    [template] = find_templates({"p": document}, LEXICON)
    assert template.fill(LEXICON.terms["straight"]) == "A straight teacher met"


@given(
    st.lists(
        st.sampled_from(["a", "An", "the", "gay", "HER", "Mr.", "UK", "men", "-", "'s", "\n", "İ"]),
        max_size=9,
    )
)
def test_every_template_takes_every_term_of_its_panel(annotator, words):
    text = " ".join(words)
    for template in templates(annotator, text):
        assert template.fill(template.term) == text
        others = set(LEXICON.panel(template.term, template.roles)) - {template.term}
        assert len({template.fill(term) for term in others} - {text}) == len(others) > 0


def lexicon_of(**settings):
    return build_lexicon(Config().override(bias=settings).bias)


def test_the_lexicon_can_be_extended_replaced_and_thinned(annotator):
    text, groups = "Two Dalits met a gay host in France.", {"caste": ["Dalit", "Brahmin"]}
    assert terms(annotator, text, lexicon_of(groups=groups)) == ["dalit", "gay", "france"]
    assert terms(annotator, text, lexicon_of(groups=groups, builtin=False)) == ["dalit"]
    assert "france" not in lexicon_of(ignore=["France"]).watched


def test_a_term_with_no_panel_is_refused_with_the_remedy():
    with pytest.raises(UsageError, match=r"bias\.panels"):
        lexicon_of(groups={"caste": {"nouns": ["Dalit"]}}, panels={"identity": ["straight", "deaf", "old"]})
