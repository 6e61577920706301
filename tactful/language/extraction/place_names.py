"""Tell the names of places from ordinary words, and spell them."""

import re
import string
from collections.abc import Callable, Collection, Iterator, Mapping

from tactful.language.extraction import english, gazetteer, spelling
from tactful.language.extraction.choices import spellings
from tactful.language.extraction.message import Findings, Message, Span
from tactful.language.extraction.terms import Terms, key_of
from tactful.ontology.slots import Slot

_LONGEST_NAME = 4
# A city this large is taken for a place with no wording to say so.
_WELL_KNOWN = 100_000


class PlaceNames:
    def __init__(
        self,
        slots: Mapping[str, Slot],
        vocabulary: Mapping[str, Collection[str]],
        is_choice: Callable[[str], bool],
    ) -> None:
        slots = {name: slot for name, slot in slots.items() if slot.type == "place"}
        listed = {value for name in slots for value in vocabulary.get(name, ())}
        self._known = {
            key: value for slot in slots.values() for key, value in spellings(slot, listed).items()
        }
        for key, value in list(self._known.items()):
            self._known.setdefault(key.replace(" ", ""), value)
        for name, nicknames in english.table("city_nicknames").items() if slots else ():
            for key in nicknames.split(", "):
                self._known.setdefault(key, self._known.get(key_of(name), name))
        self._is_choice = is_choice
        self._terms = Terms(self._known)
        self._regions = Terms(gazetteer.regions())

    def listed(self, findings: Findings, *, qualifiers: bool) -> Iterator[Span]:
        """Known places, countries and states, each with what qualifies it ("Paris, France").

        Without `qualifiers`, a country or state that follows a name is left for that name.
        """
        message = findings.message
        mentions = self._terms.spans(message) + self._regions.spans(message)
        for span in sorted(mentions, key=lambda span: span.start - span.end):
            if not findings.is_free(span):
                continue
            if span.name not in self._known and self._is_choice(span.name):
                continue
            if not qualifiers and _is_region(span.name) and _follows_a_name(message, span):
                continue
            if self._is_part_of_a_name(message, span) or message.after(span, "{not_a_place_after}"):
                continue
            if not self._could_be_a_word(span.name) or self._is_meant_as_place(message, span):
                yield self._qualified(message, span)

    def unlisted(self, findings: Findings, is_cued: Callable[[Span], bool]) -> Iterator[Span]:
        """Places that only the gazetteer or the wording vouches for."""
        message = findings.message
        for run in self._runs(findings):
            for span in self._trimmings(message, run):
                if findings.is_free(span) and self._is_place(message, span, is_cued(span)):
                    yield self._qualified(message, span)
                    break

    def answers(self, message: Message, others: list[Span]) -> list[Span]:
        """The names that open a reply, if only the `others` details follow: "Gondor, 2 adults"."""
        opening = english.pattern("{answer_opening} ?(?:{place_preposition} )?")
        found, names = opening.match(message.plain), list[Span]()
        end = min((span.start for span in others), default=len(message.plain))
        while found and (name := self._answer_at(message, found.end(), end)):
            names.append(name)
            found = message.after(name, "{list_joint}")
        if not names or message.after(names[-1], "{answer_closing}$"):
            return names
        return names if others and message.between(names[-1], others[0], "{detail_joint}") else []

    def _answer_at(self, message: Message, start: int, end: int) -> Span | None:
        words = [word for word in message.words if start <= word.start and word.end <= end]
        for count in range(1, min(len(words), _LONGEST_NAME) + 1):
            span = Span("", words[0].start, words[count - 1].end)
            if message.after(span, "{answer_closing}|{list_joint}|{detail_joint} ?\\d+"):
                return span if self._could_answer(message, span, words[:count]) else None
        return None

    def _could_answer(self, message: Message, span: Span, words: list[Span]) -> bool:
        key, names = message.said(span), [word.name for word in words]
        if self._is_choice(key) or not re.fullmatch(r"[^\W\d_]+(?:[ -][^\W\d_]+)*", key):
            return False
        if key in self._known or key in gazetteer.regions():
            is_remark = message.after(span, "!|,") or message.before(span, "{remark_before}")
            return not (is_remark and english.is_ordinary(key))
        if not english.words("function_words").isdisjoint(names):
            return False
        if all(map(english.is_ordinary, names)):
            titled = len(names) > 1 and message.typed(span).istitle()
            return titled and names[-1] in english.words("place_endings")
        named = all(_is_name_word(message, word) or _is_place_part(word.name) for word in words)
        return bool(gazetteer.city(key)) or (named and _looks_like_a_name(message, span))

    def leads_to_an_area(self, message: Message, span: Span) -> bool:
        """ "Denver to Hawaii", "Dallas to somewhere warm": a route whose end is no city."""
        joint = message.after(span, "(?:to|->) (?:the )?")
        words = [word.name for word in message.words if joint and word.start >= joint.end()][:3]
        names = (" ".join(words[:count]) for count in range(1, len(words) + 1))
        return any(
            name in gazetteer.regions() or self._is_choice(name) or name.endswith("where")
            for name in names
        )

    def value(self, typed: str) -> str:
        key = key_of(typed)
        if key in self._known:
            return self._known[key]
        if key in gazetteer.regions():
            return gazetteer.regions()[key]
        words = key.split()
        for count in range(1, len(words)):
            name, region = " ".join(words[:count]), " ".join(words[count:])
            if _is_region(region) and (name in self._known or "," in typed or gazetteer.city(name)):
                return self._within(name, region, _before_region(typed, region))
        return self._spelled(key, typed)

    def _within(self, name: str, region: str, typed: str) -> str:
        value = self._known.get(name) or self._spelled(name, typed)
        state = gazetteer.states().get(region)
        if state and name in self._known:
            namesake = gazetteer.city(value, state)
            if namesake and namesake != gazetteer.city(value):
                return f"{value}, {state}"
        return value

    def _spelled(self, key: str, typed: str) -> str:
        city = gazetteer.city(key)
        if not (city and city.population >= _WELL_KNOWN / 2) and (near := self._terms.closest(key)):
            return self._known[near]
        name = " ".join(typed.split())
        if city and (key_of(city.name) in self._known or city.name.lower() == name.lower()):
            return self._known.get(key_of(city.name), city.name)
        return (
            string.capwords(name) if name.islower() or (len(name) > 4 and name.isupper()) else name
        )

    def _could_be_a_word(self, key: str) -> bool:
        doubtful = key in english.words("first_names") or key in english.words(
            "codes_that_are_words"
        )
        return doubtful or (" " not in key and english.is_ordinary(key))

    def _is_meant_as_place(self, message: Message, span: Span) -> bool:
        if message.after(span, "{noun_after_adjective}"):
            return False
        if span.name in english.words("codes_that_are_words"):
            return _is_code(message, span)
        if message.before(span, "{surely_place_before}") or message.after(span, "to {capital}"):
            return True
        if span.name in english.words("first_names"):
            return span.name in self._known and not message.before(span, "{person_before}")
        return message.is_capitalised(span)

    def _is_part_of_a_name(self, message: Message, span: Span) -> bool:
        """ "Panama City" is not Panama, nor "New London" London."""
        longer = message.before(span, "new|port|west|east|south|north")
        if longer and gazetteer.city(message.plain[longer.start() : span.end]):
            return True
        longer = message.after(span, "city|beach|springs")
        key = message.plain[span.start : longer.end()] if longer else ""
        return bool(longer and span.name not in self._known and gazetteer.city(key))

    def _qualified(self, message: Message, span: Span) -> Span:
        following = [word for word in message.words if word.start > span.end][:3]
        if not following or not message.between(span, following[0], ",?"):
            return span
        key = message.said(span)
        if key in gazetteer.regions() and key not in self._known:
            return span
        for last in reversed(following):
            region = Span("", following[0].start, last.end)
            name = message.said(region)
            if not _is_region(name) or message.after(region, "city"):
                continue
            if name in self._known and gazetteer.states().get(name, "") != self._state_of(key):
                continue
            if english.is_ordinary(name) and len(name) == 2 and not _is_code(message, region):
                continue
            if not message.after(region, "(?:, ?)?or|, ?(?:and )?{capital} or"):
                return span._replace(end=region.end)
        return span

    def _state_of(self, key: str) -> str | None:
        city = gazetteer.city(self._known.get(key, key))
        return city.state or None if city else None

    def _runs(self, findings: Findings) -> Iterator[list[Span]]:
        """Stretches of neighbouring words that hold something like a name."""
        message = findings.message
        run: list[Span] = []
        for word in [*message.words, Span("", 0, 0)]:
            fits = (
                findings.is_free(word)
                and word.name.isalpha()
                and (word.name not in english.words("function_words") or _links(message, word))
            )
            if run and not (fits and word.start == run[-1].end + 1 and _adjoins(message, word)):
                yield from _name_runs(message, run)
                run = []
            if fits:
                run.append(word)

    def _trimmings(self, message: Message, run: list[Span]) -> Iterator[Span]:
        """The readings of a run, best first: a real or known name inside it, then all of it."""
        named = [at for at, word in enumerate(run) if _is_name_word(message, word)]
        spans = [
            Span("", run[first].start, run[last].end)
            for first in range((named[0] if named else len(run) - 1) + 1)
            for last in range(named[-1] if named else first + 1, len(run))
        ]
        for span in sorted(spans, key=lambda span: span.start - span.end):
            key = message.said(span)
            if gazetteer.city(key) or (named and self._is_slip(key)):
                yield span
        if named:
            first, last = named[0], named[-1]
            first -= first > 0 and run[first - 1].name in english.words("place_beginnings")
            last += last + 1 < len(run) and run[last + 1].name in english.words("place_endings")
            if last - first < _LONGEST_NAME:
                yield Span("", run[first].start, run[last].end)
            # "tulsa oklahoma", or a city followed by a slip of the keyboard.
            for size in (2, 1):
                for at in range(first, last + 2 - size):
                    part = Span("", run[at].start, run[at + size - 1].end)
                    if gazetteer.city(message.said(part)):
                        yield part

    def _is_slip(self, key: str) -> bool:
        return not english.is_ordinary(key) and self._terms.closest(key) is not None

    def _is_place(self, message: Message, span: Span, cued: bool) -> bool:
        key = message.said(span)
        if self._is_choice(key) or message.before(span, "{person_before}"):
            return False
        if message.after(span, "{not_a_place_after}") or key in english.words("never_places"):
            return False
        if message.after(span, "(?!hotel){venue}"):
            return False
        sure = cued or bool(
            message.before(span, "{surely_place_before}")
            or (message.after(span, "from {capital}") and _follows_plain_to(message, span))
        )
        likely = sure or bool(
            message.before(span, "{maybe_place_before}") or message.after(span, "{route_after}")
        )
        if key in gazetteer.regions() or key in self._known:
            return False
        if _is_place_part(key):
            return False
        city = gazetteer.city(key)
        if self._could_be_a_word(key):
            capitalised = message.is_capitalised(span)
            if key in english.words("first_names"):
                return sure or bool(city and likely)
            if key in english.words("cities_that_are_words") and sure:
                return not message.after(span, "{noun_after_adjective}|{object}")
            is_rare = key not in english.ordinary_words(spelling.FREQUENT)
            return bool(capitalised and ((city and likely) or (sure and is_rare)))
        if city:
            return likely or (city.population >= _WELL_KNOWN and not _adjoins_a_name(message, span))
        if self._is_slip(key):
            return likely or len(key) > 5 or message.is_only(span)
        if not _looks_like_a_name(message, span) or message.after(span, "{venue}|{object}"):
            return False
        if english.pattern("{venue}").search(key):
            return False
        if sure or (message.after(span, "{route_after}") and message.before(span, "^|from|[,.;:]")):
            return True
        suggested = message.before(span, "{place_suggested_before}")
        ordinary = all(map(english.is_ordinary, key.split()))
        return message.is_capitalised(span) and bool(
            (message.before(span, "{place_preposition}") or (suggested and not ordinary))
            and not message.before(span, "{infinitive_before}")
            and (not ordinary or " " in key)
        )


def _is_place_part(word: str) -> bool:
    return word in english.words("place_beginnings") or word in english.words("place_endings")


def _is_region(key: str) -> bool:
    return key in gazetteer.regions() or key in gazetteer.states() or key in ("us", "state")


def _before_region(typed: str, region: str) -> str:
    if "," in typed:
        return typed.partition(",")[0]
    return typed.rsplit(maxsplit=len(region.split()))[0]


def _follows_plain_to(message: Message, span: Span) -> bool:
    return bool(message.before(span, "to") and not message.before(span, "{infinitive_before}"))


def _adjoins_a_name(message: Message, span: Span) -> bool:
    """Many a city is also a first name or a surname."""
    return message.typed(span).istitle() and any(
        _is_name_word(message, word) and message.typed(word).istitle() and not _is_region(word.name)
        for word in message.neighbours(span)
    )


def _follows_a_name(message: Message, span: Span) -> bool:
    return any(
        _is_name_word(message, word) and message.between(word, span, ",?")
        for word in message.words
        if span.start - 3 < word.end < span.start
    )


def _is_code(message: Message, span: Span) -> bool:
    return message.typed(span).isupper() and not (message.text.isupper() and len(message.words) > 4)


def _is_name_word(message: Message, word: Span) -> bool:
    if word.name in english.words("function_words") or word.name in english.words("never_places"):
        return False
    if len(word.name) < 3 and word.name not in english.words("place_beginnings"):
        return _is_code(message, word) and not english.is_ordinary(word.name)
    if word.name in english.words("cities_that_are_words") and message.before(word, "to|from"):
        return True
    return not english.is_ordinary(word.name) or message.is_capitalised(word)


def _links(message: Message, word: Span) -> bool:
    """The "of" in "Isle of Skye"."""
    return word.name == "of" and bool(message.before(word, "isle|port|bay|gulf"))


def _adjoins(message: Message, word: Span) -> bool:
    return message.plain[word.start - 1] in " -" and not (
        message.plain[word.start - 1] == "-" and len(word.name) == 3 and _is_code(message, word)
    )


def _name_runs(message: Message, run: list[Span]) -> Iterator[list[Span]]:
    """Split a stretch at ordinary words, keeping one beside each name for "long beach"."""
    marked = [at for at, w in enumerate(run) if _is_name_word(message, w) or _is_place_part(w.name)]
    groups: list[list[int]] = []
    for at in marked:
        if groups and at - groups[-1][-1] == 1 and len(groups[-1]) <= _LONGEST_NAME:
            groups[-1].append(at)
        else:
            groups.append([at])
    for group in groups:
        words = run[max(0, group[0] - 1) : group[-1] + 2]
        if any(_is_name_word(message, word) for word in words) or any(
            message.before(word, "{place_preposition}|^") for word in words[:2] if len(words) > 1
        ):
            yield words


def _looks_like_a_name(message: Message, span: Span) -> bool:
    key = message.said(span)
    if _is_code(message, span) and len(key) in (2, 3):
        return not english.is_ordinary(key)
    if len(key) < 3 or english.pattern("{unpronounceable}").fullmatch(key):
        return False
    if key in english.words("never_places"):
        return False
    if " " in key or message.is_capitalised(span):
        return True
    if english.pattern("{verb_like}").fullmatch(key) and message.typed(span).islower():
        return False
    return not spelling.is_slip_for_english(key)
