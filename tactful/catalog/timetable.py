"""The days on which an item can start. Weekdays and seasons recur, so they never go stale."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from dateutil.parser import parserinfo

_ENGLISH = parserinfo()
_ALWAYS = ("", "daily", "any", "all", "every day", "all year")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
# One year and a week holds every weekday of every season.
_HORIZON_DAYS = 373


@dataclass(frozen=True)
class Timetable:
    weekdays: frozenset[int]
    months: frozenset[int]
    dates: frozenset[date]

    def allows(self, day: date) -> bool:
        return day in self.dates or (day.weekday() in self.weekdays and day.month in self.months)

    def nearest(self, first: date, last: date, earliest: date) -> date | None:
        """The first start from `first` to `last`, or else the closest one outside them."""
        first = max(first, earliest)
        later = next(filter(self.allows, _days(first, 1, _HORIZON_DAYS)), None)
        later = later or min((day for day in self.dates if day >= first), default=None)
        if later and later <= last:
            return later
        reach = min((first - earliest).days, _HORIZON_DAYS)
        sooner = next(filter(self.allows, _days(first, -1, reach + 1)), None)
        starts = [day for day in (later, sooner) if day]
        return min(starts, key=lambda day: max(first - day, day - last), default=None)


@lru_cache(maxsize=4096)
def timetable(starts: str, season: str) -> Timetable:
    """From cells such as "Mon Thu", "Fri-Sun" or "2027-08-13", and "Apr-Oct"."""
    dates = frozenset(map(date.fromisoformat, _ISO_DATE.findall(starts)))
    names = _ISO_DATE.sub("", starts).strip(" ,;|")
    weekdays = _cycle(names, _ENGLISH.weekday, 0, 7, "weekday") if names or not dates else ()
    months = _cycle(season, _ENGLISH.month, 1, 12, "month")
    return Timetable(frozenset(weekdays), frozenset(months), dates)


def _cycle(
    text: str, number_of: Callable[[str], int | None], base: int, size: int, kind: str
) -> list[int]:
    if text.strip().lower() in _ALWAYS:
        return list(range(base, base + size))
    members = []
    for part in re.findall(r"[^\s,;|/]+", re.sub(r"\s*[-–]\s*|\s+to\s+", "-", text)):
        ends = [number_of(name) for name in part.split("-")]
        first, last = ends[0], ends[-1]
        if first is None or last is None:
            raise ValueError(f'"{part}" is not a {kind} or a range of them')
        members += [(first - base + i) % size + base for i in range((last - first) % size + 1)]
    return members


def _days(start: date, step: int, count: int) -> "map[date]":
    return map(start.__add__, map(timedelta, range(0, step * count, step)))
