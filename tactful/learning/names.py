"""Names that the ontology accepts."""

import re
from collections.abc import Container
from itertools import chain, count
from unicodedata import normalize

_LONGEST = 40


def identifier(text: str, fallback: str = "other") -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text.replace("'", ""))
    plain = normalize("NFKD", spaced).encode("ascii", "ignore").decode().lower()
    name = "_".join(re.findall(r"[a-z0-9]+", plain))[:_LONGEST].rstrip("_")
    return name if name[:1].isalpha() else f"{fallback}_{name}".rstrip("_")


def unused(name: str, taken: Container[str], suffix: str) -> str:
    numbered = (f"{name}_{number}" for number in count(2))
    return next(each for each in chain([name, f"{name}_{suffix}"], numbered) if each not in taken)
