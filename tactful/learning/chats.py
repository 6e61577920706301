"""Dialogs as the learner sees them: masked, in turns, with the message that opens the request."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tactful.corpus.dialogs import Dialog, Turn
from tactful.corpus.masking import Masked, Masker
from tactful.learning.progress import Progress, tracked
from tactful.states.words import is_content, tokens

TAG = re.compile(r"\[\w+\]")
# Words with which a customer gets attention before saying what for.
_PRELIMINARY = re.compile(
    r"h+i+|he+y+a?|hel+o+|hiya|howdy|greetings|morning|afternoon|evening|day|today|thanks?|help|"
    r"assist(?:ance)?|questions?|quick|ask|hop(?:e|ing)|wondering|name|im|sorry|problems?|issues?|"
    r"having|fine|little|bit|couple|wanted|urgent|dear|sir|madam|ai|assistant|bot|\[\w+\]|\w"
)
_OPENING_TURNS = 3


@dataclass(frozen=True)
class Chat:
    dialog: Dialog
    """With stand-ins in its text, topic and outcome."""
    masked: dict[int, Masked]
    """By position. These still hold what was typed, which must never be written out."""

    @cached_property
    def turns(self) -> list[Turn]:
        return self.dialog.turns(system=False)

    def messages(self, turn: int) -> list[Masked]:
        return [self.masked[part.position] for part in self.turns[turn].parts]

    @cached_property
    def opening(self) -> int | None:
        """The turn in which the customer says what they came for (§3.5)."""
        theirs = [n for n, turn in enumerate(self.turns) if turn.speaker == "user"]
        telling = (n for n in theirs[:_OPENING_TURNS] if subject_words(self.turns[n].text))
        return next(telling, theirs[0] if theirs else None)

    @property
    def opening_text(self) -> str:
        return "" if self.opening is None else self.turns[self.opening].text


def subject_words(text: str) -> list[str]:
    return [word for word in tokens(text) if is_content(word) and not _PRELIMINARY.fullmatch(word)]


def mask_dialogs(dialogs: Sequence[Dialog], progress: Progress) -> list[Chat]:
    # Without the ontology's terms, so that editing the ontology does not move the states.
    masker = Masker().fit(tracked(dialogs, "Finding personal details", progress))
    labels = Counter(label for each in dialogs for label in (each.topic, each.outcome) if label)
    shown = {label: _masked_label(label, uses, masker) for label, uses in labels.items()}
    chats = []
    for dialog in tracked(dialogs, "Masking", progress):
        masked = masker.mask(dialog)
        utterances = tuple(
            replace(utterance, text=each.text, author=None, label=None, position=number)
            for number, (utterance, each) in enumerate(zip(dialog.utterances, masked, strict=True))
        )
        topic, outcome = shown.get(dialog.topic or ""), shown.get(dialog.outcome or "")
        chats.append(Chat(Dialog(dialog.id, utterances, topic, outcome), dict(enumerate(masked))))
    return chats


def _masked_label(label: str, uses: int, masker: Masker) -> str:
    """A short code, such as a score or a queue's name, is not read as somebody's detail."""
    if re.fullmatch(r"[a-z_ -]+|\d{1,3}(?:\.\d+)?", label):
        return label
    masked = masker.mask_text(label)
    # Nor is a category such as "Outage", merely for being an uncommon word.
    is_category = uses > 1 or " " not in label
    only_uncommon = all(span.kind == "proper_name" for span in masked.spans if span.personal)
    return label if is_category and only_uncommon else masked.anonymous
