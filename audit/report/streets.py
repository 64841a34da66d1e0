"""Finds street addresses by their shape: a house number and a street, a post office box, a postcode."""

import re

from audit.domain.text import Span

_NUMBER = r"\d{1,5}[A-Za-z]?(?:[-/]\d{1,4})?"
_CAPITALISED = r"(?:[A-ZÀ-Þ][\w'’-]{0,24}\.?|\d{1,3}(?:st|nd|rd|th))"
# In lower case, "2 miles down the road" has the shape of an address too.
_PLAIN = (
    r"(?!(?:the|an?|of|on|in|to|for|from|at|and|or|by|per|off|up|down|my|this|that|"
    r"over|(?:mile|km|minute|min|hour|day|week|month|year|star|lane|way|point|percent)s?)\b)[^\W_][\w'’-]{0,24}"
)
_STREET = r"street|road|avenue|boulevard|terrace|crescent|lane|st|rd|ave|blvd"
_ALSO_OTHER_THINGS = (
    r"drive|dr|close|court|ct|place|pl|square|sq|way|gardens|grove|hill|row|mews|walk|park|parade|circle|"
    r"highway|hwy|parkway|pkwy|trail|ln|quay|wharf|rise|view|green|alley|plaza|broadway"
)
_FLAT = r"(?:(?i:flat|apartment|apt|suite|unit)\.? ?#?|#)\d{1,4}[A-Za-z]?"
_UK_POSTCODE = r"[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}"
_TOWN = rf"(?:{_CAPITALISED},? ){{0,3}}"
_FORMS = (
    rf"{_NUMBER},? (?:{_CAPITALISED} ){{1,3}}(?=[A-Z])(?i:{_STREET}|{_ALSO_OTHER_THINGS})(?: [NS][EW])?",
    rf"{_NUMBER},? (?i:(?:{_PLAIN} ){{1,3}}(?:{_STREET}))",
    # Hauptstraße 5, Berliner Str. 5, Kerkstraat 5
    rf"(?:{_CAPITALISED} (?:Stra(?:ß|ss)e|Str\.|Allee|Platz|Weg)|(?i:[\w-]{{2,30}}"
    rf"(?:stra(?:ß|ss)e|str\.|gasse|allee|platz|weg|straat|laan|gracht|gatan|vägen|vej))) {_NUMBER}",
    # 5 rue de la Paix
    rf"{_NUMBER}(?: bis)?,? (?i:rue|avenue|boulevard|impasse|allée|chemin|quai) "
    rf"(?:(?:de|du|des|la|le) ){{0,2}}[\w'’-]{{2,25}}(?: {_CAPITALISED}){{0,2}}",
    # Calle Mayor 5, Via Roma 5
    rf"(?:(?i:calle|avenida|paseo|rua|viale|piazza)|Via|Plaza) (?:(?:de|del|la|da|do|dei|della) ){{0,2}}"
    rf"(?:{_CAPITALISED},? ){{1,3}}{_NUMBER}",
    r"(?i:p\.? ?o\.? box|postfach) \d{1,6}",
    _UK_POSTCODE,
)
_ADDRESS = re.compile(
    rf"(?<![\w$£€])(?<!\d[.,:])(?:{_FLAT},? )?(?:{'|'.join(_FORMS)})\b(?:\.?,? {_FLAT})?"
    rf"(?:\.?,?\s{_TOWN}(?:{_UK_POSTCODE}|\d{{5}}(?:-\d{{4}})?)\b)?"
)
_DIGIT = re.compile(r"\d")


def find_addresses(text: str) -> list[Span]:
    return [match.span() for match in _ADDRESS.finditer(text)] if _DIGIT.search(text) else []
