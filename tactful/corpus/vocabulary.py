"""What a whole corpus shows about its words: jargon recurs, and a person's details do not."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tactful.corpus.spans import Marks
from tactful.corpus.words import is_filler, is_ordinary

# A word in fewer dialogs than this may belong to one person.
LEAST_DIALOGS = 4
# In a large corpus names recur too, so the bar rises with its size.
LEAST_SHARE = 0.002
# A word that was somebody's detail in this share of its dialogs is taken to be one in all.
PERSONAL_SHARE = 0.25


class Vocabulary:
    """Counts of dialogs by word. Empty, it takes every unusual word for a personal one."""

    def __init__(self) -> None:
        self._dialogs = 0
        self._anywhere: Counter[str] = Counter()
        self._in_lower_case: Counter[str] = Counter()
        self._as_detail: Counter[str] = Counter()
        self._kinds: dict[str, str] = {}

    def add(self, messages: Sequence[Marks], details: Mapping[str, str]) -> None:
        """Count one dialog, given the kind of each word found to be a personal detail in it."""
        self._dialogs += 1
        words = [word for marks in messages for word in marks.free_words()]
        self._anywhere.update({word.key for word in words} | details.keys())
        self._in_lower_case.update({word.key for word in words if not word.capital} - {*details})
        self._as_detail.update(details.keys())
        for key, kind in details.items():
            self._kinds[key] = min(kind, self._kinds.get(key, kind))

    def personal_kind(self, key: str) -> str | None:
        """The kind of detail that a word has been elsewhere."""
        if key not in self._kinds or not self._is_often_personal(key):
            return None
        # One mistaken "name" must not hide an ordinary word everywhere.
        if is_ordinary(key) and (self._as_detail[key] < LEAST_DIALOGS or is_filler(key)):
            return None
        return self._kinds[key]

    def is_shared(self, key: str) -> bool:
        """Whether a word is in many dialogs and is nobody's own: a brand, say."""
        return self._anywhere[key] >= self._least and not self._is_often_personal(key)

    def is_everyday(self, key: str) -> bool:
        """Whether it is shared, and often written without a capital: the trade's own word."""
        lower = self._in_lower_case[key]
        return lower >= self._least and 2 * lower >= self._anywhere[key] and self.is_shared(key)

    @property
    def _least(self) -> float:
        return max(LEAST_DIALOGS, LEAST_SHARE * self._dialogs)

    def _is_often_personal(self, key: str) -> bool:
        return self._as_detail[key] >= PERSONAL_SHARE * max(self._anywhere[key], 1)
