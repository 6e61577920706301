"""Rebuild the list of ordinary words: `python -m tactful.language.extraction.fit_words CORPORA`.

A word is ordinary when people mostly write it in lower case in the middle of a sentence.
"""

import csv
import gzip
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import typer

from tactful.language.extraction.english import ORDINARY_WORDS
from tactful.language.extraction.gazetteer import cities

_MID_SENTENCE_WORD = re.compile(r"(?<=[a-z,] )[A-Za-z][a-z]+(?:['’][a-z]+)?\b")
_LEAST_COUNT = 2
_LEAST_LOWER_SHARE = 0.6
# People often type a city in lower case, so its name needs more evidence.
_CITY_LEAST_COUNT = 5
_CITY_LEAST_LOWER_SHARE = 0.75


def ordinary(texts: Iterable[str]) -> list[str]:
    """The ordinary words, the most frequent first."""
    seen = Counter(
        re.sub("['’]", "", word) for text in texts for word in _MID_SENTENCE_WORD.findall(text)
    )

    def is_common(word: str) -> bool:
        share = seen[word] / (seen[word] + seen[word.capitalize()])
        if word in cities():
            return seen[word] >= _CITY_LEAST_COUNT and share >= _CITY_LEAST_LOWER_SHARE
        return seen[word] >= _LEAST_COUNT and share >= _LEAST_LOWER_SHARE

    words = (word for word in seen if word.islower() and len(word) > 2 and is_common(word))
    return sorted(words, key=lambda word: (-seen[word], word))


def _texts(corpora: Path) -> Iterator[str]:
    with gzip.open(corpora / "goemotions/train.tsv.gz", "rt", encoding="utf-8") as comments:
        yield from (line.split("\t")[0] for line in comments)
    with open(corpora / "persuasion/full_dialog.csv", encoding="utf-8", newline="") as turns:
        yield from (row["Unit"] for row in csv.DictReader(turns))
    with gzip.open(corpora / "craigslist/dialogs.jsonl.gz", "rt", encoding="utf-8") as dialogs:
        for dialog in map(json.loads, dialogs):
            if dialog["fehed_split"] == "train":
                yield from (e["text"] for e in dialog["events"] if e["action"] == "message")


def main(corpora: Path) -> None:
    ORDINARY_WORDS.write_text("\n".join(ordinary(_texts(corpora))) + "\n", "utf-8")


if __name__ == "__main__":
    typer.run(main)
