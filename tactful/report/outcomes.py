"""Whether a conversation went well, from outcomes as people write them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tactful.flow.symbols import END, is_subtask, user
from tactful.report.content import Conversation, Task

# True for a good ending, False for a bad one, None where it is not known.
Verdict = bool | None

_GOOD = re.compile(
    r"\b(resolved|solved|fixed|answered|succe\w+|complete|completed|done|yes|y|true|ok|okay|good"
    r"|great|excellent|positive|satisfied|happy|helpful|pass|passed|won|sale|sold|deal|agreed"
    r"|accepted|booked|converted|donated|promoter|thumbs up)\b|👍"
)
_BAD = re.compile(
    r"\b((un|dis)(resolved|solved|answered|successful|satisfied|happy|helpful)|incomplete|fail\w*"
    r"|escalat\w+|abandon\w*|dropped|missed|timeout|timed out|expired|disconnected|reopened|lost"
    r"|churn\w*|rejected|declined|refused|quit|false|bad|poor|terrible|negative|detractor"
    r"|thumbs down|no (response|reply|answer))\b|^(no|n)$|👎"
)
_NEGATION = re.compile(r"\b(not|no|non|never|without|cannot|\w+n['’]t)\b")
_HEDGE = re.compile(r"\b(neither|partly|partial\w*)\b")
_RATING = re.compile(
    r"(?:(?:csat|nps|score|rating)\W*?)?([-+]?\d{1,9}(?:[.,]\d+)?)"
    r"(?: ?(?:/|out of|of) ?([1-9]\d{0,2})| ?(%)| stars?| ?[-:(] ?[a-z].*)?"
)
_SCALES = (1, 5, 10, 100)
# A stray 99 among ratings of 1 to 5 does not change their scale.
_WITHIN_SCALE = 0.95
_GOOD_FROM = 0.7

_CONTENT = {user("thank"), user("goodbye")}
_UPSET = {user("complain"), user("ask_human")}
_WAITING = {user("request"), user("ask_question")}
_CLOSING_MESSAGES = 2


@dataclass(frozen=True)
class Outcomes:
    """How a corpus's conversations are judged."""

    verdicts: dict[str, Verdict]
    counts: Counter[str]

    @classmethod
    def read(cls, tasks: Sequence[Task]) -> "Outcomes":
        written = (_tidy(each.outcome) for task in tasks for each in task.conversations)
        counts = Counter(filter(None, written))
        ratings = {text: found for text in counts if (found := _RATING.fullmatch(text))}
        bare = {text: _number(found) for text, found in ratings.items() if not _stated_top(found)}
        top = _scale([value for text, value in bare.items() for _ in range(counts[text])])
        is_signed = any(value < 0 for value in bare.values())
        verdicts = {
            text: _judge_rating(ratings[text], top, is_signed)
            if text in ratings
            else _judge_words(text)
            for text in counts
        }
        return cls(verdicts, counts)

    @cached_property
    def estimated(self) -> bool:
        """No outcome could be read, so the way that each conversation ends stands in for it."""
        return all(verdict is None for verdict in self.verdicts.values())

    def of(self, conversation: Conversation, task: Task) -> Verdict:
        if self.estimated:
            return _judge_ending(conversation, task)
        return self.verdicts.get(_tidy(conversation.outcome))

    def read_as(self, verdict: Verdict) -> list[tuple[str, int]]:
        """The values with this verdict and their counts, commonest first."""
        return [each for each in self.counts.most_common() if self.verdicts[each[0]] is verdict]


def _tidy(outcome: str | None) -> str:
    return " ".join((outcome or "").lower().replace("_", " ").split())


def _number(rating: re.Match[str]) -> float:
    return float(rating[1].replace(",", "."))


def _stated_top(rating: re.Match[str]) -> int:
    return 100 if rating[3] else int(rating[2] or 0)


def _scale(values: list[float]) -> int:
    """The top of the smallest usual scale that holds the values; 0 if they are not ratings."""
    for top in _SCALES:
        if sum(value <= top for value in values) >= _WITHIN_SCALE * len(values):
            return top
    return 0


def _judge_rating(rating: re.Match[str], top: int, is_signed: bool) -> Verdict:
    value, stated = _number(rating), _stated_top(rating)
    top = stated or top
    if not top or value > top:
        return None
    if is_signed and top == 1:
        return value > 0 if value else None
    return value / top >= _GOOD_FROM if value >= 0 else None


def _judge_words(text: str) -> Verdict:
    good, bad = _GOOD.search(text), _BAD.search(text)
    word = good or bad
    if not word or (good and bad) or _HEDGE.search(text):
        return None
    if _NEGATION.search(text, 0, word.start()):
        # "Not resolved" is bad, but "not escalated" need not be good.
        return False if good else None
    return bool(good)


def _judge_ending(conversation: Conversation, task: Task) -> Verdict:
    symbols = [symbol for symbol in conversation.symbols if symbol != END]
    if not symbols:
        return None
    closing = [symbol for symbol in symbols if not is_subtask(symbol)][-_CLOSING_MESSAGES:]
    last_state = task.states.get(symbols[-1])
    if _UPSET.intersection(closing) or symbols[-1] in _WAITING:
        return False
    if _CONTENT.intersection(closing):
        return True
    return False if last_state and last_state.became == "question" else None
