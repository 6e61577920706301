"""Turn one date phrase into the days that it covers."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from babel import Locale
from dateutil.easter import easter
from dateutil.relativedelta import relativedelta, weekday

from tactful.language.extraction import english, quantities

_FRIDAY, _SUNDAY = 4, 6
_LIFETIME = 120


class Period(NamedTuple):
    first: date
    last: date


class NoSuchDateError(ValueError):
    """ "February 30"."""


@dataclass(frozen=True)
class Calendar:
    today: date
    day_first: bool
    southern: bool

    @staticmethod
    def habits(locale: str) -> tuple[bool, bool]:
        """Whether the locale writes the day first, and whether its summer is in January."""
        parsed = Locale.parse(locale)
        order = parsed.date_formats["short"].pattern
        southern = (parsed.territory or "").lower() in english.words("southern_countries")
        return order.index("d") < order.index("M"), southern

    def resolve(self, said: str, since: date) -> Period | None:
        """The days meant. Whatever the phrase leaves out makes it the first such from `since`."""
        forms: dict[str, Callable[[re.Match[str], date], Period]] = {
            "numeric": self._numeric,
            "day": self._day,
            "holiday": self._holiday,
            "offset": self._offset,
            "weekday": self._weekday,
            "stretch": self._stretch,
        }
        for form, resolve in forms.items():
            if found := english.pattern(f"{{{form}_parts}}").fullmatch(said):
                try:
                    period = resolve(found, since)
                except (ValueError, OverflowError):
                    raise NoSuchDateError(said) from None
                if abs(period.last.year - self.today.year) > _LIFETIME:
                    raise NoSuchDateError(said)
                return period
        return None

    def _numeric(self, found: re.Match[str], since: date) -> Period:
        first, second, third = found["first"], found["second"], found["third"]
        if len(first) == 4:
            return _single(date(int(first), int(second), int(third or 0)))
        day, month = (int(first), int(second)) if self.day_first else (int(second), int(first))
        if month > 12:
            day, month = month, day
        year = int(third) if third else None
        if year is not None and year < 100:
            year += 2000 if 2000 + year <= self.today.year + 10 else 1900
        return _single(_next_date(since, day, month, year))

    def _day(self, found: re.Match[str], since: date) -> Period:
        day, year = int(found["day"]), self._year(found["year"])
        if found["shift"]:
            shifted = self.today + relativedelta(months=_shift(found["shift"]))
            return _single(shifted.replace(day=day))
        month = _month(found["month"] or found["month_after"])
        return _single(_next_date(since, day, month, year))

    def _holiday(self, found: re.Match[str], since: date) -> Period:
        rule = str(english.lookup("holiday", found["holiday"])).split()
        year = self._year(found["year"])
        days = (_holiday_in(each, rule) for each in ([year] if year else _years(since)))
        day = next(day for day in days if year or day >= since)
        if found["around"]:
            return _weekend_of(day) if found["around"] == "weekend" else _around(day, 4)
        return _single(day)

    def _offset(self, found: re.Match[str], since: date) -> Period:
        if found["named"]:
            return _single(
                self.today + timedelta(int(english.lookup("named_day", found["named"]) or 0))
            )
        origin = self.today
        if found["origin"] and (period := self.resolve(found["origin"], self.today)):
            origin = period.first
        elif found["direction"] in ("later", "after", "after that"):
            origin = since
        sign = -1 if found["direction"] in ("ago", "before") else 1
        days = []
        for figure in quantities.figures(found["figures"]):
            if found["unit"] in ("month", "year"):
                months = int(figure * (12 if found["unit"] == "year" else 1))
                days.append(origin + relativedelta(months=sign * months))
            else:
                length = int(english.table("period")[found["unit"]])
                days.append(origin + timedelta(sign * int(figure * length)))
        return Period(min(days), max(days))

    def _weekday(self, found: re.Match[str], since: date) -> Period:
        number = int(english.lookup("weekday", found["weekday"]) or 0)
        shift = found["shift"] or found["week"] or ""
        day = self.today + timedelta(number - self.today.weekday() + 7 * _shift(shift))
        if shift == "last":
            day = self.today + relativedelta(days=-1, weekday=weekday(number, -1))
        elif not _shift(shift) or day < since or shift == "following":
            earliest = max(since, self.today + timedelta(shift != "this"))
            day = earliest + relativedelta(weekday=weekday(number))
        return _single(day)

    def _stretch(self, found: re.Match[str], since: date) -> Period:
        shift, year = found["shift"] or found["later"] or "", self._year(found["year"])
        name, part = found["stretch"], found["part"] or ""
        if name in ("week", "weekend"):
            monday = self.today + timedelta(7 * _shift(shift) - self.today.weekday())
            whole = Period(monday + timedelta(_FRIDAY * (name == "weekend")), monday + timedelta(6))
            return _part(whole, part)
        if name == "month":
            within = self.today + relativedelta(months=_shift(shift)) if shift else since
            return _part(_months(within, 1), part)
        if name == "year" or name.isdigit():
            year = int(name) if name.isdigit() else self.today.year + _shift(shift)
            return _part(_months(date(year, 1, 1), 12), part)
        season = english.table("season").get(name)
        month = (int(season) + 6 * self.southern - 1) % 12 + 1 if season else _month(name) or 1
        years = [year] if year else range(since.year - 2, since.year + 3)
        periods = [_part(_months(date(y, month, 1), 3 if season else 1), part) for y in years]
        if shift == "last":
            return max((p for p in periods if p.last < self.today), default=periods[0])
        soonest = self.today + timedelta(1) if shift == "next" else date.min
        return next(p for p in periods if year or (p.last >= since and p.first >= soonest))

    def _year(self, said: str | None) -> int | None:
        if said and said.endswith("year"):
            return self.today.year + _shift(said.split()[0])
        return int(said) if said else None


def _single(day: date) -> Period:
    return Period(day, day)


def _shift(word: str) -> int:
    return int(english.table("shift").get(word, 0))


def _month(said: str | None) -> int | None:
    return int(english.lookup("month", said) or 0) if said else None


def _years(since: date) -> range:
    # Far enough to reach a February 29.
    return range(since.year, since.year + 9)


def _next_date(since: date, day: int, month: int | None, year: int | None) -> date:
    if year and month is not None:
        return date(year, month, day)

    def candidates() -> Iterator[date]:
        for each_year in _years(since):
            for each_month in range(1, 13) if month is None else [month]:
                first = date(each_year, each_month, 1)
                if 1 <= day <= _months(first, 1).last.day:
                    yield first.replace(day=day)

    found = next((candidate for candidate in candidates() if candidate >= since), None)
    # February 29 years from now is a slip, not a plan.
    if not found or (found - since).days > 366:
        raise NoSuchDateError
    return found


def _holiday_in(year: int, rule: list[str]) -> date:
    """The `holiday` table explains the rules."""
    if rule[0] == "easter":
        return easter(year) + timedelta(int(rule[1]))
    day = date(year, int(rule[0]), int(rule[1]))
    return day + relativedelta(weekday=weekday(int(rule[2]))) if rule[2:] else day


def _around(day: date, days: int) -> Period:
    return Period(day - timedelta(days), day + timedelta(days))


def _weekend_of(day: date) -> Period:
    friday = day - timedelta(3) + relativedelta(weekday=weekday(_FRIDAY))
    return Period(min(day, friday), max(day, friday + timedelta(2)))


def _months(within: date, count: int) -> Period:
    first = within.replace(day=1)
    return Period(first, first + relativedelta(months=count, days=-1))


def _part(whole: Period, part: str) -> Period:
    """ "Early", "the second half of" or "the last week of" a period."""
    if not part:
        return whole
    if share := english.lookup("share", part):
        start, end = (
            round(float(f) * ((whole.last - whole.first).days + 1)) for f in share.split()
        )
        return Period(whole.first + timedelta(start), whole.first + timedelta(end - 1))
    is_last = not part[0].isdigit()
    weeks = 2 if " 2 " in part else 1
    skipped = timedelta(0 if is_last else 7 * (int(part[0]) - 1))
    if "weekend" in part:
        last_sunday = whole.last + relativedelta(weekday=weekday(_SUNDAY, -1))
        saturday = whole.first + skipped + relativedelta(weekday=weekday(_FRIDAY + 1))
        return _weekend_of(last_sunday if is_last else saturday)
    first = whole.last - timedelta(7 * weeks - 1) if is_last else whole.first + skipped
    if " day " in part:
        return _single(whole.last if is_last else whole.first)
    return Period(first, first + timedelta(7 * weeks - 1))
