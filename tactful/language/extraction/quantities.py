"""Figures, with the range or bound that the wording puts on them."""

from collections.abc import Sequence

from tactful.language.extraction import english
from tactful.language.extraction.message import Message, Span
from tactful.language.reading import Wish


def whole(figure: float) -> int | float:
    return int(figure) if figure == int(figure) else figure


def figures(text: str) -> list[int | float]:
    """The small numbers in plain text, counting "a couple of" and "3 and a half"."""
    found = []
    for match in english.pattern("({number}|{number_in_words})( and a half)?").finditer(text):
        said = match[1] if match[1][0].isdigit() else english.lookup("number_in_words", match[1])
        found.append(
            whole(float(str(said).replace(",", "").replace(" ", "")) + 0.5 * bool(match[2]))
        )
    return found


def signed(message: Message, span: Span, figure: int | float) -> int | float:
    return -figure if message.before(span, "{minus_before}") else figure


def bounded(message: Message, span: Span, stated: Sequence[int | float]) -> Wish:
    """A wish for one figure or for a range, led by its lowest."""
    low, high = min(stated), max(stated)
    if low != high:
        return Wish((low,), low=low, high=high)
    if message.uses("bound_words") or "+" in message.plain or "<" in message.plain:
        # "No less than" holds "less than", so the longer wording decides.
        most = message.before(span, "{at_most_before}{bound_gap}")
        least = message.before(span, "{at_least_before}{bound_gap}")
        if most and least:
            most, least = (most, None) if most.start() < least.start() else (None, least)
        if least or "+" in message.said(span) or message.after(span, "{at_least_after}"):
            return Wish((low,), low=low)
        if most or message.after(span, "{at_most_after}"):
            return Wish((low,), high=low)
    return Wish((signed(message, span, low),))


def change(message: Message, span: Span) -> int:
    """1 for "200 more", -1 for "200 less", and 0 for a figure that stands by itself."""
    if not message.uses("change_words"):
        return 0
    said = message.said(span)
    for sign, direction in ((-1, "less"), (1, "more")):
        if (
            english.pattern(f"{{{direction}_inside}}").search(said)
            or message.before(span, f"{{{direction}_before}}")
            or message.after(span, f"{{{direction}_after}}")
        ):
            return sign
    return 0
