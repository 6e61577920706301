"""Find listed phrases in a message, whatever their case, accents or hyphens."""

from collections.abc import Iterable

from tactful.language.extraction import spelling
from tactful.language.extraction.message import Message, Span, tokenizer


def key_of(phrase: str) -> str:
    return " ".join(word.name for word in Message(phrase).words)


class Terms:
    def __init__(self, keys: Iterable[str]) -> None:
        from spacy.matcher import PhraseMatcher

        self._keys = sorted({key for key in keys if key})
        self._matcher = PhraseMatcher(tokenizer().vocab)
        self._matcher.add("term", [tokenizer()(key) for key in self._keys])

    def spans(self, message: Message) -> list[Span]:
        """Every mention, named by its key, the longest first."""
        found = self._matcher(message.doc, as_spans=True)
        spans = (Span(span.text, span.start_char, span.end_char) for span in found)
        return sorted(spans, key=lambda span: (span.start - span.end, span.start))

    def closest(self, key: str) -> str | None:
        return spelling.closest(key, self._keys)
