"""Rasa's command line prints its own exceptions without a traceback; ours should read the same."""

from collections.abc import Iterator
from contextlib import contextmanager

from rasa.shared.exceptions import InvalidConfigException

from tactful.errors import TactfulError


@contextmanager
def as_rasa_error() -> Iterator[None]:
    try:
        yield
    except TactfulError as error:
        raise InvalidConfigException(str(error)) from None
