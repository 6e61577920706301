"""The times of messages, which put an export that is newest first back in order."""

import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta, timezone

from dateutil import parser

_NUMERIC_DATE = re.compile(r"(\d\d?)([./-])(\d\d?)\2\d{2,4}\b")
_EPOCH = re.compile(r"([0-9]{9,10})(?:\.([0-9]+)|([0-9]{3}|[0-9]{6})(?:\.[0-9]+)?)?")
# A spreadsheet's count of days, where the cell lost its date format: 1995 to 2064.
_SERIAL = re.compile(r"(?:3[5-9]|[45][0-9])[0-9]{3}(?:[.,][0-9]+)?")
_SERIAL_ZERO = datetime(1899, 12, 30, tzinfo=timezone.utc)
# Shows that the text gave no date, only a time of day.
_NO_DATE = datetime(1, 1, 1)


def day_comes_first(stamps: Iterable[str]) -> bool | None:
    """Whether one file's dates such as 03/04/2026 start with the day. None if it never shows."""
    ambiguous = False
    for stamp in stamps:
        if date := _NUMERIC_DATE.match(stamp):
            if int(date[1]) > 12 or int(date[3]) > 12 or date[2] == ".":
                return int(date[3]) <= 12
            ambiguous = True
    return None if ambiguous else False


def parse_timestamp(stamp: str, *, day_first: bool) -> datetime | None:
    """A moment with its zone, which is UTC unless stated; None without a readable date."""
    if epoch := _EPOCH.fullmatch(stamp):
        seconds = float(f"{epoch[1]}.{epoch[2] or epoch[3] or 0}")
        return datetime.fromtimestamp(seconds, timezone.utc)
    if _SERIAL.fullmatch(stamp):
        return _SERIAL_ZERO + timedelta(seconds=round(float(stamp.replace(",", ".")) * 86400))
    if len(stamp) > 60 or re.fullmatch(r"[\d.,]{1,7}|\d+[.,]\d+", stamp):
        return None
    with suppress(ValueError):
        return _zoned(datetime.fromisoformat(stamp.replace("Z", "+00:00")))
    # It warns of zone names that it does not know; one file's are all alike.
    with suppress(ValueError, OverflowError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        day_first = day_first and _NUMERIC_DATE.match(stamp) is not None
        moment = parser.parse(stamp, default=_NO_DATE, dayfirst=day_first)
        return _zoned(moment) if moment.year > 1 else None
    return None


def _zoned(moment: datetime) -> datetime:
    return moment if moment.utcoffset() is not None else moment.replace(tzinfo=timezone.utc)
