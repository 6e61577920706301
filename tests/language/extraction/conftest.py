from datetime import date
from pathlib import Path

import pytest

from tactful.language.extraction.extractor import Extractor
from tactful.language.reading import Wish
from tactful.ontology.loading import load_ontology

WEDNESDAY = date(2027, 3, 10)
CITIES = [
    *("Athens", "Barcelona", "Boston", "Chicago", "Dallas", "Denver", "Honolulu", "Lisbon"),
    *("London", "Mexico City", "Miami", "New York", "Nice", "Paris", "Rome", "Seattle", "Tokyo"),
    *("San Francisco", "Washington"),
]


def describe(reading):
    """A reading in one line, such as `destination=Rome not Paris; nights=5 [5..7]`."""
    parts = []
    for slot, wish in reading.wishes.items():
        words = [" or ".join(map(str, wish.values)), *(f"not {value}" for value in wish.excluded)]
        if wish.low is not None or wish.high is not None:
            words.append(f"[{wish.low or ''}..{wish.high or ''}]")
        if wish.per:
            words.append(f"per {wish.per}")
        parts.append(f"{slot}{'+=' if slot in reading.added else '='}{' '.join(words).strip()}")
    parts += [f"any {slot}" for slot in reading.waived]
    parts += [f"{doubt.slot}? {doubt.reason}" for doubt in reading.doubts]
    return "; ".join(sorted(parts) + ["window"] * reading.window)


class Listener:
    def __init__(self, file, **changes):
        self.ontology = load_ontology(Path(__file__).with_name(file)).copy(update=changes)
        self.extractor = Extractor(self.ontology, {"origin": CITIES, "destination": CITIES})

    def read(self, text, asked="", *, entities=None, slots=None, **known):
        return self.extractor.read(
            text,
            self.extractor.find(text) if entities is None else entities,
            asked=asked.split(),
            known={slot: Wish((value,)) for slot, value in known.items()},
            today=WEDNESDAY,
            slots=slots,
        )

    def __call__(self, *args, **options):
        return describe(self.read(*args, **options))


@pytest.fixture(scope="session")
def travel():
    return Listener("travel.yml")


@pytest.fixture(scope="session")
def australian():
    return Listener("travel.yml", locale="en_AU", currency="AUD")


@pytest.fixture(scope="session")
def support():
    return Listener("support.yml")
