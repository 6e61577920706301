"""Values from a list: the ontology's, with their synonyms, and the catalog's."""

from collections.abc import Collection, Iterator, Mapping

from tactful.language.extraction import english, gazetteer
from tactful.language.extraction.cues import SlotGroup
from tactful.language.extraction.message import Findings, Message, Span
from tactful.language.extraction.terms import Terms, key_of
from tactful.language.extraction.turn import Turn
from tactful.ontology.slots import Slot

KIND = "choice"
_SHORTEST_TYPO = 5


def spellings(slot: Slot, listed: Collection[str]) -> dict[str, str]:
    """The value that each way of writing it stands for. The catalog's own spelling wins."""
    in_catalog = {key_of(value): value for value in sorted(listed)}
    synonyms = {
        key_of(wording): value if value in listed else in_catalog.get(key_of(value), value)
        for value, others in slot.values.items()
        for wording in (*others, value)
    }
    return synonyms | in_catalog


class Choices:
    def __init__(self, slots: Mapping[str, Slot], vocabulary: Mapping[str, Collection[str]]):
        self._group = SlotGroup(slots, "choice")
        self._meanings: dict[str, dict[str, str]] = {}
        for name, slot in self._group.slots.items():
            for key, value in spellings(slot, vocabulary.get(name, ())).items():
                self._meanings.setdefault(key, {})[name] = value
        for key, meaning in list(self._meanings.items()):
            if key.isalpha() and len(key) > 3 and not _needs_context(key):
                self._meanings.setdefault(f"{key}s", meaning)
        self._terms = Terms(self._meanings)
        self._has_numbered = any(map(str.isdigit, "".join(self._meanings)))

    def lists(self, key: str) -> bool:
        return key in self._meanings

    def find_numbered(self, findings: Findings) -> None:
        """Values such as "2 bedroom", before their digits are taken for a count."""
        if self._has_numbered and findings.message.has_digits:
            spans = self._terms.spans(findings.message)
            self._claim(findings, [span for span in spans if any(map(str.isdigit, span.name))])

    def find(self, findings: Findings) -> None:
        self._claim(findings, [*self._terms.spans(findings.message), *self._typos(findings)])

    def _claim(self, findings: Findings, mentions: list[Span]) -> None:
        message = findings.message
        if not mentions:
            return
        idioms = [found.span() for found in message.matches("{idiom}")]
        for span in mentions:
            # An author who lists a whole idiom as a value means it.
            if any(s <= span.start and span.end <= e and (s, e) != span[1:] for s, e in idioms):
                continue
            meaning = self._meanings[span.name]
            if all(map(str.islower, meaning.values())) and _is_in_a_title(message, span):
                continue
            if span.name in gazetteer.regions() and message.before(span, "{from_before}"):
                findings.reserve(span)
            slot = self._settled(message, span, meaning)
            findings.claim(span._replace(name=slot or KIND))

    def read(self, turn: Turn) -> None:
        for span in turn.take(KIND, *self._group.slots):
            key = key_of(turn.message.typed(span))
            meaning = self._meanings.get(key) or self._meanings.get(self._terms.closest(key) or "")
            if not meaning:
                continue
            slot = span.name if span.name in meaning and span.name != KIND else None
            slot = slot or self._settled(turn.message, span, meaning)
            if slot := slot or turn.asked_among(meaning) or self._only_one(turn, key, meaning):
                turn.choose(slot, meaning[slot], span)

    def _typos(self, findings: Findings) -> Iterator[Span]:
        for word in findings.message.words:
            if len(word.name) < _SHORTEST_TYPO or not findings.is_free(word):
                continue
            if english.is_ordinary(word.name) or word.name in self._meanings:
                continue
            key = self._terms.closest(word.name)
            if key and word.name not in gazetteer.regions() and not gazetteer.city(word.name):
                yield word._replace(name=key)

    def _settled(self, message: Message, span: Span, meaning: Mapping[str, str]) -> str | None:
        said = message.said(span)
        describes = said in english.words("interjections") and (
            message.before(span, "{described_before}") or message.after(span, "{described_after}")
        )
        if len(meaning) == 1 and (describes or not _needs_context(said)):
            return next(iter(meaning))
        cued = self._group.cued(message, span)
        return cued if cued in meaning else None

    @staticmethod
    def _only_one(turn: Turn, key: str, meaning: Mapping[str, str]) -> str | None:
        return None if _needs_context(key) else turn.default_among(meaning)


def _is_in_a_title(message: Message, span: Span) -> bool:
    """ "Beach" in "the Coral Beach Resort" names a thing and asks for nothing."""
    return message.is_capitalised(span) and any(
        message.is_capitalised(word)
        and word.name not in english.words("function_words") | {"free", "class"}
        for word in message.neighbours(span)
    )


def _needs_context(key: str) -> bool:
    """Values such as "other", "M" or "2" turn up in sentences that are not about them."""
    common = key in english.words("function_words") or key in english.words("interjections")
    return common or len(key) < 2 or key.isdigit()
