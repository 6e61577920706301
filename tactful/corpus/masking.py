"""Replacing personal details, entities and ontology terms by typed stand-ins.

This is the cleaning and tagging of Chhabra et al., section 3.1, with privacy added: a word is kept
only if there is reason to think that it is nobody's own.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from tactful.corpus import disclosures, names, proper_names, shapes
from tactful.corpus.dialogs import Dialog, Utterance
from tactful.corpus.spans import GENERAL_KINDS, PERSONAL_KINDS, Marks, Masked, Span
from tactful.corpus.speakers import ROLE_OF
from tactful.corpus.vocabulary import Vocabulary
from tactful.corpus.words import Word, is_filler, is_ordinary, key_of, listed, words_in
from tactful.ontology.schema import Ontology

__all__ = ["GENERAL_KINDS", "PERSONAL_KINDS", "Masked", "Masker", "Span"]

# An answer may come a few messages late, after "one moment" and "take your time".
PATIENCE = 4
# Each is searched for in every message of its dialog.
MOST_PHRASES = 50
_BEFORE_VERB = re.compile(r"(?i)\b(?:i|we|it|you|they|that|will|ll|can|very) $")


class Masker:
    """Masks dialogs. Fitting first keeps more of a trade's own words, and finds more names."""

    def __init__(self, ontology: Ontology | None = None) -> None:
        self._terms = proper_names.Terms(ontology)
        self._vocabulary = Vocabulary()

    def fit(self, dialogs: Iterable[Dialog]) -> "Masker":
        self._vocabulary = Vocabulary()
        for dialog in dialogs:
            messages = self._mark_evident(dialog)
            self._vocabulary.add(messages, _details(dialog, messages))
        return self

    def mask(self, dialog: Dialog) -> list[Masked]:
        """One result for each of the dialog's utterances, in their order."""
        messages = self._mark_evident(dialog)
        details = _details(dialog, messages)
        phrases = _phrases(messages)
        for marks in messages:
            for phrase, kind in phrases.items():
                if phrase in marks.text.lower():
                    marks.claim_matches(kind, re.compile(re.escape(phrase), re.IGNORECASE))
            self._mark_repeated(marks, details)
            shapes.mark_codes(marks)
            self._terms.mark_values(marks)
            names.mark_neighbours(marks)
            shapes.mark_quantities_in_words(marks)
            proper_names.mark_places(marks, self._vocabulary)
            proper_names.mark_other_names(marks, self._vocabulary)
            names.mark_neighbours(marks)
        # The last steps can find a surname that another message has alone.
        if found := dict(_details(dialog, messages).items() - details.items()):
            for marks in messages:
                self._mark_repeated(marks, found)
        return [marks.masked() for marks in messages]

    def mask_text(self, text: str) -> Masked:
        """A text with no dialog around it, such as a topic or an outcome."""
        return self.mask(Dialog("", (Utterance("system", text, is_action=True),)))[0]

    def anonymise(self, dialog: Dialog) -> Dialog:
        """The dialog with its personal details hidden and its people unnamed. Its id is kept."""
        utterances = tuple(
            replace(utterance, text=masked.anonymous, author=None)
            for utterance, masked in zip(dialog.utterances, self.mask(dialog), strict=True)
        )
        return replace(dialog, utterances=utterances, participants=())

    def _mark_evident(self, dialog: Dialog) -> list[Marks]:
        """Mark what a message's own shape and wording, or the question before it, give away."""
        messages = []
        asked: frozenset[str] = frozenset()
        waited, answered = 0, False
        for utterance in dialog.utterances:
            marks = Marks(utterance.text)
            answering = asked if utterance.speaker == "user" and waited < PATIENCE else ()
            shapes.mark_contact_details(marks)
            self._terms.mark_patterns(marks)
            disclosures.mark_stated(marks)
            disclosures.mark_private_answer(marks, answering)
            shapes.mark_quantities(marks)
            names.mark_introduced(marks)
            # An action's name, such as look_up_order, is no username.
            if not utterance.is_action:
                shapes.mark_joined_words(marks)
            if answering:
                disclosures.mark_answer(marks, answering)
                waited += 1
                answered = answered or any(span.personal for span in marks.spans)
            elif utterance.speaker == "agent":
                newly = disclosures.asked_for(utterance.text)
                if answered or (waited and disclosures.is_request(utterance.text)):
                    asked = frozenset()
                if newly or not asked:
                    asked, waited, answered = newly if waited else asked | newly, 0, False
            messages.append(marks)
        return messages

    def _mark_repeated(self, marks: Marks, details: Mapping[str, str]) -> None:
        """A detail seen once is hidden throughout its dialog, whoever types it."""
        if marks.has_digit:
            for code in re.finditer(r"[^\W_]+", marks.text):
                if not code[0].isalpha() and (kind := details.get(key_of(code[0]))):
                    whole = not re.search(
                        r"\w[-./]$", marks.text[max(code.start() - 2, 0) : code.start()]
                    )
                    if whole and not re.match(r"[-./]\w", marks.text[code.end() : code.end() + 2]):
                        marks.claim(kind, *code.span())
        for word, following in zip(marks.words, [*marks.words[1:], None], strict=False):
            kind = details.get(word.key) or self._vocabulary.personal_kind(word.key)
            if kind and _is_meant(marks, word, following):
                marks.claim(kind, word.start, word.end)


def _is_meant(marks: Marks, word: Word, following: Word | None) -> bool:
    """Whether "will" or "hope" is the customer of that name, and not "I will" or "I hope"."""
    if not is_ordinary(word.key):
        return True
    if word.capital and not word.opens_sentence and not (following and following.key == "i"):
        return True
    if _BEFORE_VERB.search(marks.text, max(word.start - 6, 0), word.start):
        return False
    return not is_filler(word.key) or following is None or not following.joined


def _phrases(messages: list[Marks]) -> dict[str, str]:
    """Details of several words, which may all be ordinary: a street, or "happy.camper"."""
    phrases = {
        re.split(r"[,\n]", marks.text[span.start : span.end])[0].lower(): span.kind
        for marks in messages
        if marks.spans
        for span in marks.masked().spans
        if span.kind in ("address", "username", "secret")
    }
    return dict([each for each in phrases.items() if re.search(r"\w\W+\w", each[0])][:MOST_PHRASES])


def _details(dialog: Dialog, messages: list[Marks]) -> dict[str, str]:
    """The kind of each word and code that is part of somebody's details in this dialog."""
    details: dict[str, str] = {}
    for person in {*dialog.participants, *(each.author for each in dialog.utterances)}:
        keys = [word.key for word in words_in((person or "").partition("@")[0])]
        is_team = not listed("teams").isdisjoint(keys)
        for key in keys:
            if len(key) > 1 and key not in ROLE_OF and not (is_team and is_ordinary(key)):
                details[key] = "name"
    for marks in messages:
        for span in marks.spans:
            if span.kind in PERSONAL_KINDS:
                for key in _parts(span.kind, marks.text[span.start : span.end]):
                    details.setdefault(key, span.kind)
    return details


def _parts(kind: str, value: str) -> list[str]:
    """The pieces of a detail that would give it away on their own."""
    if kind == "email":
        return []
    codes = [key_of(code) for code in re.findall(r"[^\W_]{3,}", value) if not code.isalpha()]
    keys = [word.key for word in words_in(value) if len(word.key) > 1]
    if kind == "name":
        return [key for key in keys if key not in listed("particles")]
    if kind == "secret" or (kind == "username" and value.isalpha()):
        return codes + [key for key in keys if not is_filler(key)]
    # A town is only an address beside its street.
    return codes + ([] if kind == "address" else [key for key in keys if not is_ordinary(key)])
