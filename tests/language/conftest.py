from pathlib import Path

import pytest

from tactful.evaluation.language import Models
from tactful.language.encoder import shared_encoder
from tactful.language.wording import read_examples
from tactful.project import Project


@pytest.fixture(scope="session")
def encoder():
    return shared_encoder()


@pytest.fixture(scope="session")
def travel_project():
    return Project(Path(__file__).parents[2])


@pytest.fixture(scope="session")
def travel_models(travel_project, encoder):
    return Models(travel_project, encoder)


@pytest.fixture(scope="session")
def cases():
    """Reads a file of cases/ as (text, label) pairs."""

    def read(name):
        groups = read_examples(Path(__file__).with_name("cases") / f"{name}.yml")
        return [(text, label) for label, texts in groups.items() for text in texts]

    return read
