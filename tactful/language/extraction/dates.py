"""Dates: which words are one, and whether each starts a period, ends it or bounds it."""

from collections.abc import Mapping
from datetime import date, timedelta
from itertools import pairwise

from tactful.language.extraction import english
from tactful.language.extraction.calendar import Calendar, NoSuchDateError, Period
from tactful.language.extraction.cues import SlotGroup
from tactful.language.extraction.message import Findings, Message, Span
from tactful.language.extraction.turn import Turn
from tactful.language.reading import Wish
from tactful.ontology.slots import Slot

KIND = "date"
_HALF_YEAR = timedelta(183)
_DAY = timedelta(1)


class Dates:
    def __init__(self, slots: Mapping[str, Slot], locale: str) -> None:
        self._group = SlotGroup(slots, "date")
        self._start, self._end = self._group.with_role("start"), self._group.with_role("end")
        self._length = SlotGroup(slots, "duration").with_role("length")
        self._habits = Calendar.habits(locale)

    def find(self, findings: Findings) -> None:
        message, already = findings.message, len(findings.spans)
        if message.has_digits:
            for span in findings.matches("{full_date}", KIND):
                if not message.before(span, "{no_date_before}"):
                    findings.claim(span)
        if message.uses("date_words"):
            findings.reserve_all("{not_a_date}")
            for span in findings.matches("{date_in_words}", KIND):
                if _is_meant_as_date(message, span):
                    findings.claim(span)
        if message.has_digits:
            # Twice, since in "3rd to 5th" either day may be what shows the other to be one.
            for span in findings.matches("{lone_day}", KIND) * 2:
                if findings.is_free(span) and _is_day(message, span, findings.spans[already:]):
                    findings.claim(span)
        found = sorted(findings.spans[already:], key=lambda span: span.start)
        findings.spans[already:] = self._settled(message, found)

    def read(self, turn: Turn) -> None:
        message, calendar = turn.message, Calendar(turn.today, *self._habits)
        spans = turn.take(KIND, *self._group.slots) or self._answer(turn)
        if not spans:
            return
        if KIND in self._group.slots:
            spans = self._settled(message, spans)
        spans = [span for span in spans if not _is_turned_down(turn, span)]
        if len(spans) == 1:
            spans = [spans[0]._replace(name=self._as_answer(turn, spans[0]) or spans[0].name)]
        spans, month = self._without_month(calendar, message, spans)
        chosen = self._by_slot(turn, spans)
        start, end = chosen.pop(self._start or "", []), chosen.pop(self._end or "", [])
        for slot, mentions in chosen.items():
            self._read_other(turn, calendar, slot, mentions[0])
        if (start or end) and not message.before((start or end)[0], "{past_before}"):
            self._read_period(turn, calendar, start, end, month)

    def _answer(self, turn: Turn) -> list[Span]:
        """ "The second" and "may" are dates only in reply to a question about one."""
        found = (
            turn.message.matches("{date_if_asked}") if turn.asked_among(self._group.slots) else ()
        )
        spans = (Span(KIND, *match.span()) for match in found)
        return [span for span in spans if turn.message.is_only(span) and not turn.reading.wishes][
            :1
        ]

    def _as_answer(self, turn: Turn, span: Span) -> str | None:
        """The question can overrule the wording: asked for the end, "I leave on the 9th" is it."""
        message, asked = turn.message, turn.asked_among(self._group.slots)
        if asked == self._end and _known_day(turn, self._start):
            leaves = message.before(span, "{leaving_before}")
            return asked if leaves and not message.has("{changes_mind}|{correction}") else None
        if asked == self._start and not message.before(span, "{end_before}"):
            return asked if message.before(span, "by") else None
        return None

    def _settled(self, message: Message, spans: list[Span]) -> list[Span]:
        slots = [self._by_wording(message, span) for span in spans]
        for at, (first, second) in enumerate(pairwise(spans)):
            if message.before(first, "{replaced_before}") and message.between(first, second, "to"):
                slots[at + 1] = slots[at]
            elif message.between(first, second, "{contrast_joint}|{number_correction}|,? ?or"):
                slots[at + 1] = slots[at + 1] or slots[at]
            elif message.between(first, second, "{range_joint}") and slots[at] != self._end:
                slots[at : at + 2] = self._start, self._end
            elif message.before(second, "{leaving_before}") and any(
                message.before(earlier, "{arrival_before}")
                for earlier in spans[:2]
                if earlier != second
            ):
                slots[at + 1] = self._end
        return [span._replace(name=slot or KIND) for span, slot in zip(spans, slots, strict=True)]

    def _by_wording(self, message: Message, span: Span) -> str | None:
        if cued := self._group.cued(message, span):
            return cued
        if message.before(span, "{end_before}"):
            return self._end
        if message.before(span, "{start_before}") or message.before(span, "{earliest_before}"):
            return self._start
        if message.before(span, "{latest_before}"):
            return self._end
        if message.after(span, "{end_after}") or message.said(span).endswith("later"):
            return self._end
        return self._start if message.after(span, "{start_after}") else None

    def _without_month(
        self, calendar: Calendar, message: Message, spans: list[Span]
    ) -> tuple[list[Span], date | None]:
        """In "in May, from the 3rd to the 9th", May only says which month."""
        wide = [s for s in spans if english.pattern("{stretch_parts}").fullmatch(message.said(s))]
        others = [span for span in spans if span not in wide]
        if len(wide) != 1 or not others or (wide[0].name == self._end != others[0].name):
            return spans, None
        if wide[0].name == self._start and others[0].name == self._end:
            return spans, None
        try:
            period = calendar.resolve(message.said(wide[0]), calendar.today)
        except NoSuchDateError:
            return spans, None
        return others, period and max(period.first, calendar.today)

    def _by_slot(self, turn: Turn, spans: list[Span]) -> dict[str, list[Span]]:
        """Each slot's date, followed by its alternatives ("May or June")."""
        message, chosen = turn.message, dict[str, list[Span]]()
        settled = {span.name for span in spans} - {KIND}
        slot: str | None = None
        for previous, span in zip([None, *spans], spans, strict=False):
            if slot and previous and message.between(previous, span, ",? ?or(?: maybe| in| on)*|/"):
                chosen[slot].append(span)
                continue
            if span.name != KIND:
                slot = span.name
            elif not (slot and previous and message.between(previous, span, ".*{correction}.*")):
                asked = turn.asked_among(self._group.slots)
                if asked == self._end and (len(spans) > 1 or message.has("{changes_mind}")):
                    asked = None if not settled else asked
                order = (asked, self._start, self._end, turn.default_among(self._group.slots))
                slot = next((s for s in order if s and s not in settled | chosen.keys()), None)
                if slot == self._end != asked and not chosen:
                    slot = None
            if slot:
                chosen[slot] = [span]
        return chosen

    def _read_other(self, turn: Turn, calendar: Calendar, slot: str, span: Span) -> None:
        """A date with no role may be past, as a purchase is, so the nearest one is meant."""
        said = turn.message.said(span)
        looks_back = turn.message.before(span, "{past_before}")
        is_day = english.pattern("{lone_day}").fullmatch(said)
        reach = timedelta(30 if is_day else 365) / (1 if looks_back else 2)
        if looks_back and english.pattern("{weekday}").fullmatch(said):
            said = f"last {said}"
        try:
            period = calendar.resolve(
                said, turn.today - reach if "later" not in said else turn.today
            )
        except NoSuchDateError:
            turn.doubt(slot, span, "malformed")
            return
        if period and period.first == period.last:
            turn.fill(slot, Wish((period.first.isoformat(),)), span)

    def _read_period(
        self, turn: Turn, calendar: Calendar, start: list[Span], end: list[Span], month: date | None
    ) -> None:
        message, known = turn.message, _known_day(turn, self._start)
        begins = None
        if start and self._start:
            since = month or turn.today
            if english.pattern("{lone_day}").fullmatch(message.said(start[0])) and known:
                since = month or max(turn.today, known.replace(day=1))
            begins = self._period(turn, calendar, self._start, start, since, end[:1])
        if begins and self._start:
            opens = bool(
                message.before(start[0], "{earliest_before}|between")
                or message.after(start[0], "{earliest_after}")
            )
            first = begins.first
            if message.before(start[0], "{strictly_after}"):
                first = begins.last + _DAY
            first = max(first, turn.today)
            turn.fill(self._start, Wish((first.isoformat(),)), *start)
            is_wide = begins.first != begins.last
            turn.reading.window = opens or is_wide or bool(end and message.has("{window_words}"))
            if (
                is_wide
                and not (end or opens)
                and self._end
                and self._fits(turn, first, begins.last)
            ):
                turn.fill(self._end, Wish((begins.last.isoformat(),)), *start)
        if end and self._end:
            anchor = begins.first if begins else None if start else known
            self._read_end(turn, calendar, self._end, end, anchor or month, bool(anchor))

    def _read_end(
        self,
        turn: Turn,
        calendar: Calendar,
        slot: str,
        end: list[Span],
        anchor: date | None,
        started: bool,
    ) -> None:
        message, since = turn.message, anchor or turn.today
        said = message.said(end[0])
        is_weekday = english.pattern("{weekday_parts}").fullmatch(said)
        ends = self._period(turn, calendar, slot, end, since + _DAY * bool(is_weekday and started))
        if not ends:
            return
        last = ends.first - _DAY if message.before(end[0], "{strictly_before}") else ends.last
        # With no year, "Aug 20 to Aug 13" would otherwise last 51 weeks.
        rolled = last - since > _HALF_YEAR * 1.5 and not english.pattern("{year}").search(said)
        if started and (last < since or rolled):
            turn.doubt(slot, end[0], "before_start")
            return
        turn.fill(slot, Wish((last.isoformat(),)), *end)
        closes = message.before(end[0], "{latest_before}") or message.after(
            end[0], "{latest_after}"
        )
        if closes or ends.first != ends.last:
            turn.reading.window = True
        if not started and self._start and self._start in turn.asked and turn.reading.window:
            turn.fill(self._start, Wish((turn.today.isoformat(),)), *end)

    def _period(
        self,
        turn: Turn,
        calendar: Calendar,
        slot: str,
        spans: list[Span],
        since: date,
        ending: list[Span] | None = None,
    ) -> Period | None:
        said = turn.message.said(spans[0])
        try:
            if ending:
                since = _lent_by_end(calendar, said, turn.message.said(ending[0])) or since
            period = calendar.resolve(said, since)
            if period and period.first != period.last and len(spans) > 1:
                other = calendar.resolve(turn.message.said(spans[-1]), since) or period
                period = Period(min(period.first, other.first), max(period.last, other.last))
        except NoSuchDateError:
            turn.doubt(slot, spans[0], "malformed")
            return None
        if period and period.last < turn.today:
            turn.doubt(slot, spans[0], "past")
            return None
        return period

    def _fits(self, turn: Turn, first: date, last: date) -> bool:
        """ "Next week, for ten days" bounds only the start."""
        slot = self._length or ""
        length = (turn.reading.wishes.get(slot) or turn.known.get(slot, Wish())).value
        return not isinstance(length, int) or length <= (last - first).days


def _lent_by_end(calendar: Calendar, start: str, end: str) -> date | None:
    """Where to look for a start that leaves its month or year to the end: "13-20 August"."""
    lacks_month = english.pattern("{lone_day}").fullmatch(start) and english.pattern(
        "{month}|month|\\d+/\\d+"
    ).search(end)
    lacks_year = english.pattern("{year}").search(end) and english.pattern(
        "{month}|\\d+/\\d+"
    ).search(start)
    try:
        ends = calendar.resolve(end, calendar.today) if lacks_month or lacks_year else None
    except NoSuchDateError:
        return None
    if not ends:
        return None
    if lacks_month:
        day = int("".join(filter(str.isdigit, start)))
        first = ends.last.replace(day=1)
        return first if day <= ends.last.day else (first - _DAY).replace(day=1)
    return ends.last - _HALF_YEAR


def _known_day(turn: Turn, slot: str | None) -> date | None:
    value = turn.known.get(slot or "", Wish()).value
    return date.fromisoformat(value) if isinstance(value, str) else None


def _is_turned_down(turn: Turn, span: Span) -> bool:
    message = turn.message
    if message.before(span, "{replaced_before}") and message.after(span, "to"):
        return True
    is_recollection = span.name == KIND and english.pattern("{recalled}").search(message.said(span))
    if is_recollection and not turn.asked:
        return True
    return turn.is_refused(span)


def _is_meant_as_date(message: Message, span: Span) -> bool:
    """ "May", "sun" and "fall" are dates only after wording that expects one."""
    said = message.said(span)
    if said in ("today", "tonight"):
        return not message.before(span, "{sign_off_before}")
    if said in english.words("dates_in_doubt"):
        if said == "may" and message.after(span, "{after_modal_may}"):
            return False
        expected = message.before(span, "{date_expected_before}")
        return bool(expected or message.after(span, "(?:{range_joint}|or) ?(?:{month}|{weekday})"))
    return not (said in english.words("months_as_names") and message.before(span, "{name_before}"))


def _is_day(message: Message, span: Span, dates: list[Span]) -> bool:
    """Whether "the 3rd" or "20" is a day of the month."""
    said = message.said(span)
    for other in dates:
        first, second = sorted((other, span), key=lambda each: each.start)
        joint = "{range_joint}|or" + ("|{number_correction}" if second is span else "")
        numbered = any(map(str.isdigit, message.said(other)))
        if numbered and second.start - first.end < 30 and message.between(first, second, joint):
            if not said.isdigit() or not message.between(first, second, ",|and"):
                return bool(second is other or message.after(span, "{after_lone_day}"))
            return bool(message.before(first, "between"))
    if said.isdigit() or not message.after(span, "{after_lone_day}"):
        return False
    if message.before(span, "{picked_before}"):
        return False
    if message.after(span, "{range_joint} ?(?:the )?{ordinal}"):
        return not message.after(span, "and|,") or bool(message.before(span, "between"))
    expected = message.before(span, "{day_expected_before}")
    could_be_a_rank = english.pattern("(?:the )?[1-3](?:st|nd|rd)").fullmatch(said)
    if could_be_a_rank:
        return bool(expected and (said.startswith("the") or message.typed(span)[0].isdigit()))
    return bool(expected) or said[-2:].isalpha()
