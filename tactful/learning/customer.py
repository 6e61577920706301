"""The dialog act of each of the customer's turns."""

from collections.abc import Iterator, Sequence
from functools import cache

from tactful.language.acts import builtin_examples
from tactful.language.encoder import Encoder, Vectors
from tactful.language.intents import IntentModel
from tactful.learning.moves import Record
from tactful.learning.progress import Progress, tracked

Acts = dict[Record, dict[int, str]]
"""For each conversation, by turn."""

_BATCH = 500


@cache
def act_model(encoder: Encoder) -> IntentModel:
    labelled = [(text, act) for act, texts in builtin_examples().items() for text in texts]
    texts = [text for text, _ in labelled]
    return IntentModel.fit(texts, [act for _, act in labelled], encoder.encode(texts))


def encoded(
    texts: Sequence[str], encoder: Encoder, stage: str, progress: Progress
) -> Iterator[tuple[str, Vectors]]:
    """Each distinct text once, a batch at a time."""
    distinct = list(dict.fromkeys(texts))
    for start in tracked(range(0, len(distinct), _BATCH), stage, progress):
        batch = distinct[start : start + _BATCH]
        yield from zip(batch, encoder.encode(batch), strict=True)


def customer_acts(records: Sequence[Record], encoder: Encoder, progress: Progress) -> Acts:
    """An opening is a request and an answer informs, as in a live chat. The rest are classified."""
    acts: Acts = {record: {} for record in records}
    unknown: list[tuple[Record, int, str]] = []
    for record in records:
        answers = {move.turn + 1 for move in record.moves if move.details}
        for number, turn in enumerate(record.chat.turns):
            if number == record.chat.opening:
                acts[record][number] = "request"
            elif number in answers and "?" not in turn.text:
                acts[record][number] = "inform"
            elif turn.speaker == "user":
                text = " ".join(message.anonymous for message in record.chat.messages(number))
                unknown.append((record, number, text.lower().rstrip(".! ")))
    model = act_model(encoder)
    vectors = encoded([text for *_, text in unknown], encoder, "Reading customers", progress)
    act_of = {text: model.predict(text, vector)[0][0] for text, vector in vectors}
    for record, number, text in unknown:
        acts[record][number] = act_of[text]
    return acts
