"""Messages in one plain spelling, and the built-in examples that classifiers learn from."""

import re
from pathlib import Path

from tactful.yaml_source import YamlSource

DATA = Path(__file__).parent / "data"
# Nobody types more in earnest, and it bounds the time that one message can take.
MAX_CHARACTERS = 2000

NEGATIONS = frozenset({"not", "no", "never", "nothing", "neither", "nor", "none", "zero", "hardly"})

_CONTRACTED = "do|does|did|is|are|was|were|has|have|had|could|would|should|must|need"
_SPELLED_OUT = {
    "cant": "can not",
    "cannot": "can not",
    "wont": "will not",
    "aint": "is not",
    "im": "i am",
    "ive": "i have",
    "weve": "we have",
    "its": "it is",
    "theyre": "they are",
    "u": "you",
    "r": "are",
    "ur": "your",
    "pls": "please",
    "plz": "please",
    "gotta": "have to",
    "wanna": "want to",
    "gonna": "going to",
    "dunno": "do not know",
    "idk": "i do not know",
    "okay": "ok",
    "b": "be",
    "n": "and",
    "w": "with",
    "tho": "though",
    "cuz": "because",
    "coz": "because",
    "bc": "because",
    "cud": "could",
    "nah": "no",
    "nope": "no",
    **{f"{word}s": f"{word} is" for word in ("that", "there", "what", "here", "where", "who")},
    **{f"{verb}nt": f"{verb} not" for verb in _CONTRACTED.split("|")},
}
_ENDINGS = {"re": "are", "ll": "will", "d": "would", "s": "is", "ve": "have", "m": "am"}
# Marks that stand for a word or a pause.
_MARKS = [
    (re.compile("[’`´]"), "'"),
    (re.compile(r"&|\+|\bas well as\b|\balong with\b|(?<=[a-z]{2})/(?=[a-z])"), " and "),
    (re.compile(r" -+ |--|[–—…()]"), " , "),
    (re.compile(r"\n"), " . "),
]
_TOKEN = re.compile(r"\d+(?:[.,:/]\d+)*|[^\W\d_]+(?:'[a-z]+)?|[?!.,;:$@]|[\u2600-\U0001faff]")


def words(text: str) -> list[str]:
    """Lower-case words and marks, with contractions spelled out whether or not they have a '."""
    found = []
    text = text[:MAX_CHARACTERS].lower()
    for mark, plain in _MARKS:
        text = mark.sub(plain, text)
    for token in _TOKEN.findall(text):
        stem, _, ending = token.partition("'")
        if spelled := _SPELLED_OUT.get(stem + ending):
            found += spelled.split()
        elif token == "let's":
            found.append("lets")
        else:
            found += [stem, _ENDINGS[ending]] if ending in _ENDINGS else [stem + ending]
    return found


def read_examples(path: Path) -> dict[str, list[str]]:
    """A YAML file with a block of text for each label, one example a line."""
    return {label: block.splitlines() for label, block in YamlSource.read(path).data.items()}
