"""A message in plain spelling, and the means to look around a place in it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from tactful.language.extraction import english, spelling
from tactful.language.reading import Entity

if TYPE_CHECKING:
    from spacy.tokenizer import Tokenizer
    from spacy.tokens import Doc

# How far back a cue can start. It keeps the work linear in the length of a message.
_CUE_REACH = 72
_CLAIMED = "§"
_MARKS = re.compile(r"[\W_]")


class Span(NamedTuple):
    """A named stretch of the plain spelling."""

    name: str
    start: int
    end: int


@cache
def tokenizer() -> "Tokenizer":
    # spaCy takes over a second to import, which only those who read a message should pay.
    from spacy.attrs import IS_SPACE
    from spacy.tokenizer import Tokenizer
    from spacy.vocab import Vocab

    # Contractions and punctuation are gone from the plain spelling, so their rules are not needed.
    return Tokenizer(Vocab(lex_attr_getters={IS_SPACE: str.isspace}))


class Message:
    """Patterns see `plain`: lower case, single spaces, numbers as digits, no apostrophes."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._pieces = spelling.pieces(text)
        self.plain = "".join(piece.plain for piece in self._pieces)
        self._offsets = [0, *accumulate(len(piece.plain) for piece in self._pieces)]
        self.has_digits = any(piece.plain[0].isdigit() for piece in self._pieces)

    @cached_property
    def doc(self) -> "Doc":
        doc: Doc = tokenizer()(_MARKS.sub(" ", self.plain))
        return doc

    @cached_property
    def words(self) -> list[Span]:
        """Each word, named by its plain spelling."""
        tokens = ((token.text, token.idx) for token in self.doc if not token.is_space)
        return [Span(word, start, start + len(word)) for word, start in tokens]

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        return frozenset(word.name for word in self.words)

    def uses(self, word_list: str) -> bool:
        """A quick test of whether slower patterns are worth running."""
        return not self._vocabulary.isdisjoint(english.words(word_list))

    def entity(self, span: Span) -> Entity:
        start = self._pieces[bisect_right(self._offsets, span.start) - 1].start
        end = self._pieces[bisect_left(self._offsets, span.end) - 1].end
        return Entity(span.name, start, end, self.text[start:end])

    def span(self, name: str, start: int, end: int) -> Span:
        """The span for offsets into the text as typed."""
        first = bisect_right(self._pieces, start, key=lambda piece: piece.end)
        last = bisect_left(self._pieces, end, key=lambda piece: piece.start)
        return Span(name, self._offsets[first], self._offsets[last])

    def typed(self, span: Span) -> str:
        return self.entity(span).text

    def said(self, span: Span) -> str:
        return self.plain[span.start : span.end]

    def matches(self, pattern: str) -> Iterator[re.Match[str]]:
        return english.pattern(pattern).finditer(self.plain)

    def has(self, pattern: str) -> re.Match[str] | None:
        return english.pattern(pattern).search(self.plain)

    def before(self, span: Span, pattern: str) -> re.Match[str] | None:
        start = max(0, span.start - _CUE_REACH)
        return english.pattern(pattern, " ?$").search(self.plain, start, span.start)

    def after(self, span: Span, pattern: str) -> re.Match[str] | None:
        start = span.end + self.plain.startswith(" ", span.end)
        return english.pattern(pattern).match(self.plain, start)

    def between(self, first: Span, second: Span, pattern: str) -> bool:
        return bool(
            english.pattern(pattern).fullmatch(self.plain[first.end : second.start].strip())
        )

    def neighbours(self, span: Span) -> list[Span]:
        """The words that only a space parts from the span."""
        return [
            word
            for word in self.words
            if (word.start == span.end + 1 or word.end == span.start - 1)
            and self.plain[min(word.end, span.end)] == " "
        ]

    def is_capitalised(self, span: Span) -> bool:
        """Whether a capital says something: not at the start of a sentence, nor on every word."""
        if not self.typed(span)[:1].isupper() or self.text.isupper():
            return False
        if len(self.words) > 3 and self.text.istitle():
            return False
        return self.plain[: span.start].rstrip()[-1:] not in ".!?;"

    def is_only(self, span: Span) -> bool:
        """Whether the span is all that its sentence says, apart from padding such as "um, just"."""
        return bool(self.before(span, "{answer_opening}") and self.after(span, "{answer_closing}"))


class Findings:
    """The spans found so far. The first to claim some words keeps them."""

    def __init__(self, message: Message) -> None:
        self.message = message
        self.spans: list[Span] = []
        self._unclaimed = message.plain

    def is_free(self, span: Span) -> bool:
        return span.start < span.end and _CLAIMED not in self._unclaimed[span.start : span.end]

    def reserve(self, span: Span) -> None:
        """Keep words from being read as a value."""
        text, start, end = self._unclaimed, span.start, span.end
        self._unclaimed = text[:start] + _CLAIMED * (end - start) + text[end:]

    def claim(self, span: Span) -> None:
        if self.is_free(span):
            self.reserve(span)
            self.spans.append(span)

    def matches(self, pattern: str, name: str = "") -> list[Span]:
        """Where the pattern matches unclaimed words: its group `value` if it has one."""
        compiled = english.pattern(pattern)
        group = "value" if "value" in compiled.groupindex else 0
        return [Span(name, *found.span(group)) for found in compiled.finditer(self._unclaimed)]

    def reserve_all(self, pattern: str) -> None:
        for span in self.matches(pattern):
            self.reserve(span)
