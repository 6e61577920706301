"""Work out which offer a customer means: "the second", "the Larkspur", "the 4-star one"."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from rapidfuzz import fuzz

from tactful.catalog.matching import satisfies
from tactful.catalog.search import Offer, rank_key
from tactful.catalog.store import PRICE, Catalog, Row
from tactful.language.reading import Reading, Wish

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ORDINAL = rf"(?:{'|'.join(_ORDINALS)}|[1-9](?:st|nd|rd|th)|last|latter|former|middle)"
_NUMBER = rf"(?:[1-9]|{'|'.join(_NUMBERS)})"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_PICKING = r"(?:take|book|choose|pick|with|prefer|like|do|about|try|want|get|for|is|does)"
_POSITION = re.compile(
    rf"""\b(?P<a>{_ORDINAL})\ (?:one|option|offer|choice|deal|pick)\b
    | (?:\b(?:option|number|no\.?|num|choice|offer)\ ?\#?|\#\ ?)(?P<b>{_NUMBER})\b(?![.,]?\d)
    | ^\W*(?:(?:ok|okay|yes|yeah)\W+)?(?P<c>{_NUMBER}|{_ORDINAL})\W*(?:please|pls|thanks|then|it\ is
        |(?:looks|sounds|is)\ \w+)?\W*$
    | \b(?:between|compare|vs\.?|versus)\ (?P<f>[1-9])\b(?=\ (?:and|or|vs|with)\ [1-9]\W*$)
    | (?<=(?:ween|pare)\ [1-9]\ )(?:and|with)\ (?P<g>[1-9])\W*$
    | \b{_PICKING}\ (?P<d>[1-9])\W*(?:please|pls|thanks|then)?\W*$
    | (?P<dated>\b(?:on|from|until|till|by|after|before|leave|return|back|{_MONTH}\w*)\ )?
      \bthe\ (?P<e>{_ORDINAL})\b
      (?!\ (?:of\ {_MONTH}|{_MONTH}|to\ the|class|week|half|day|night|time|name))
    """,
    re.IGNORECASE | re.VERBOSE,
)
_REJECTED_BEFORE = re.compile(
    r"(?:\bnot|n'?t (?:like|want|fancy)|\b(?:except|hates?|dislikes?|forget|skip|drop|but))"
    r"\s+(?:the\s+)?$",
    re.IGNORECASE,
)
_REJECTED_AFTER = re.compile(
    r"\s*(?:\w+ )?(?:(?:is|looks|seems|sounds|'s)\s+(?:\w+ ){0,2}?"
    r"(?:too|not|no|terrible|awful|horrible|bad|ugly|out|dreadful|rubbish|boring)\b(?! bad)"
    r"|(?:is|does|wo)n'?t\b)",
    re.IGNORECASE,
)
_LOOKS_BACK = re.compile(
    r"\b(?:showed|shown|earlier|before|previous\w*|original\w*|go back)\b", re.I
)
_VERY_FIRST = re.compile(r"\bfirst (?:\w+ ){1,2}you (?:showed|offered|had)\b", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{3,}")
_FIGURE = re.compile(r"\d[\d,]*(?:\.\d+)?")
# A word in more titles than this, such as "hotel", names none of them.
_COMMON_SHARE = 0.05


@dataclass(frozen=True)
class Mention:
    offer: Offer
    start: int
    end: int
    rejected: bool = False


def mentions(
    catalog: Catalog, text: str, shown: Sequence[Offer], earlier: Sequence[Offer]
) -> list[Mention]:
    """Offers named by position, title or price. Those on the table go before earlier ones."""
    offers = [*shown, *reversed(earlier)]
    numbered = _last_list(earlier) if earlier and _LOOKS_BACK.search(text) else shown
    if earlier and _VERY_FIRST.search(text):
        numbered = earlier
    elif is_repriced(shown, earlier):
        numbered = [shown[0] if o.item == shown[0].item else o for o in _last_list(earlier)]
    found = [*_by_position(text, numbered), *_by_title(catalog, text, offers)]
    found = found or _by_kind(catalog, text, shown)
    units = catalog.ontology.minor_units
    for figure in _FIGURE.finditer(text):
        if text[: figure.start()].rstrip("$€£ ").lower().endswith("the"):
            amount = float(figure[0].replace(",", "")) * units
            near = [offer for offer in offers if abs(offer.price - amount) < units]
            found += [Mention(offer, *figure.span()) for offer in near[:1]]
    return [replace(mention, rejected=_is_rejected(text, mention)) for mention in found]


def is_repriced(shown: Sequence[Offer], earlier: Sequence[Offer]) -> bool:
    """Whether what is on the table is one of the last list, whose numbers then still hold."""
    return len(shown) == 1 and any(offer.item == shown[0].item for offer in _last_list(earlier))


def _last_list(earlier: Sequence[Offer]) -> Sequence[Offer]:
    starts = [index for index, offer in enumerate(earlier) if offer.position == 0]
    return earlier[max(starts, default=0) :]


def _is_rejected(text: str, mention: Mention) -> bool:
    before, after = text[: mention.start], text[mention.end :]
    return bool(_REJECTED_BEFORE.search(before) or _REJECTED_AFTER.match(after))


def described(
    catalog: Catalog, reading: Reading, offers: Sequence[Offer], rows: Sequence[Row]
) -> list[int]:
    """The offers that fit every detail of the reading; none if a detail describes no offer."""
    fitting = list(range(len(offers)))
    ranking = None
    for name, wish in reading.wishes.items():
        if name == catalog.spec.ranked_by:
            ranking = wish.value
        else:
            fitting = [i for i in fitting if _fits(catalog, name, wish, offers[i], rows[i])]
    if ranking and fitting:
        return [min(fitting, key=lambda i: rank_key(catalog, str(ranking), offers[i], rows[i]))]
    return fitting


def _fits(catalog: Catalog, name: str, wish: Wish, offer: Offer, row: Row) -> bool:
    slot = catalog.ontology.slots[name]
    terms = offer.terms(catalog.ontology)
    if name in terms:
        return terms[name] in wish.values
    if slot.filter is None or slot.filter.column == PRICE:
        return False
    if slot.filter.match in ("at_least", "at_most"):
        return row[slot.filter.column] in wish.values
    return satisfies(slot, wish, row[slot.filter.column])


def _by_position(text: str, offers: Sequence[Offer]) -> list[Mention]:
    found, count = [], len(offers)
    for match in _POSITION.finditer(text):
        word = next(match[group] for group in "abcdefg" if match[group]).lower()
        relative = {"last": count - 1, "latter": count - 1, "former": 0, "middle": 1}
        if word[0].isdigit():
            index = int(word[0]) - 1
        else:
            index = relative.get(word, (*_ORDINALS, *_NUMBERS, word).index(word) % 9)
        follows = text[match.end() :].lstrip().lower().startswith(("one", "option"))
        if 0 <= index < count and (follows or not match["dated"]):
            found.append(Mention(offers[index], *match.span()))
    return found


def _by_title(catalog: Catalog, text: str, offers: Sequence[Offer]) -> list[Mention]:
    common = _common_words(catalog)
    words = list(_WORD.finditer(text))
    hits: list[list[re.Match[str]]] = []
    for offer in offers:
        own = set(_WORD.findall(offer.title.casefold()))
        said = [w for w in words if any(_same_word(w[0].casefold(), word) for word in own)]
        hits.append(said if any(w[0].casefold() not in common for w in said) else [])
    # "Larkspur Quay" outdoes an offer that only shares the "Quay".
    return [
        Mention(offers[index], said[0].start(), said[-1].end())
        for index, said in enumerate(hits)
        if said and not any(set(said) < set(other) for other in hits) and said not in hits[:index]
    ]


def _by_kind(catalog: Catalog, text: str, shown: Sequence[Offer]) -> list[Mention]:
    """ "The resort", if only one is. What the titles are of ("the hotel") could be any."""
    found = []
    for said in re.finditer(r"\bthe (\w+)", text, re.IGNORECASE):
        word = said[1].casefold()
        owners = [offer for offer in shown if word in offer.title.casefold().split()]
        if len(owners) == 1 < len(shown) and word != catalog.spec.title:
            found.append(Mention(owners[0], *said.span()))
    return found


def _same_word(typed: str, word: str) -> bool:
    return typed == word or (len(word) > 5 and fuzz.ratio(typed, word) >= 85)


@cache
def _common_words(catalog: Catalog) -> frozenset[str]:
    titles = catalog.distinct(catalog.spec.title)
    counts = Counter(word for title in titles for word in set(_WORD.findall(title.casefold())))
    limit = max(2, _COMMON_SHARE * len(titles))
    return frozenset({"the", "and", "for", "with"} | {w for w, n in counts.items() if n > limit})
