"""Details that can be told by their shape alone. Every repeat is bounded, to keep time linear."""

import re

from tactful.corpus.spans import Marks


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W_])(?:{source})(?![^\W_])", re.IGNORECASE)


_TLD = "com|org|net|edu|gov|io|co|uk|de|fr|ca|au|info|biz|me|app|dev|example"
_EMAIL = re.compile(
    r"(?<![\w.+%-])\w[\w.+%'-]{0,63}(?:@[\w-]{1,63}(?:[.,][\w-]{1,63}){0,5}"
    r"|\s?@\s?[\w-]{1,63}(?:\.[\w-]{1,63}){1,5})"
)
_SPOKEN_EMAIL = _pattern(
    r"[\w.+-]{1,64}(?: (?:dot|underscore) \w{1,30}){0,3}(?:"
    rf"(?: at | ?[\[(]at[\])] ?)[\w-]{{1,40}}(?:(?: dot | ?[\[(]dot[\])] ?)(?:{_TLD})){{1,2}}"
    r"| ?[\[(]at[\])] ?[\w-]{1,40}(?:\.\w{2,10}){1,2}"
    r"| at (?:gmail|yahoo|hotmail|outlook|icloud|aol|proton|protonmail|email)(?:\.\w{2,4}){1,2})"
)
_URL = re.compile(
    r"(?i)(?:\b(?:https?://|www\.)[^\s<>\"]+|(?<![\w.-])[\w-]{2,63}(?:\.[\w-]{1,63}){0,3}"
    r"\.(?:com|org|net|edu|gov|io|co\.uk)\b(?:/[^\s<>\"]*)?)(?<![.,;:!?)])"
)
_HANDLE = re.compile(r"(?<![\w@])@[^\W\d][\w.]{0,40}\w")
_JOINED_WORDS = re.compile(r"(?<!\w)_?[^\W_]{1,40}(?:_{1,2}[^\W_]{1,40}){1,8}(?!\w)")

_CARD = _pattern(
    r"\d{4}(?:[ .-]{1,3}\d{4}){3}(?:[ .-]\d{3})?|\d{4}[ -]\d{6}[ -]\d{4,5}|\d{15,16}"
    r"|(?:[x*•]{4}[ -]?){1,3}\d{4}|(?-i:[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?[A-Z\d]{1,3})?)"
)
_CARD_END = _pattern(r"(?:end(?:s|ing)(?: in| with)?|last (?:4|four)\D{0,30}) (?P<value>\d{2,4})")
_PHONE = re.compile(
    r"(?<![\w$€£.])(?:(?:\+|00)\d{1,3}[ .-]?(?:\(\d{1,4}\)[ .-]?)?\d(?:[ .-]?\d){5,12}"
    r"|(?:1[ .-]?)?(?:\(\d{3}\)[ .-]{0,2}|\d{3}[ .)/-]{1,3})\d{3}[ .-]{0,3}\d{4}"
    r"|\(?0\d{1,4}\)?[ /-]?\d{3,4}[ -]?\d{3,4}|0\d(?:[ .]\d\d){4}|\d{3}-(?!\d000)\d{4})"
    r"(?: ?(?:x|ext\.?) ?\d{1,5})?(?![\w-])"
)
_DIGIT_WORD = "(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)"
_SPELLED_DIGITS = _pattern(rf"{_DIGIT_WORD}(?:[ ,-]{{1,2}}{_DIGIT_WORD}){{3,20}}")
_SPELLED_LETTERS = _pattern(r"[a-z](?:[ .-][a-z]){3,30}")

_STREET = (
    "street|st|avenue|ave|av|road|rd|boulevard|blvd|lane|ln|drive|dr|court|ct|way|place|pl|terrace|"
    "circle|cir|highway|hwy|parkway|pkwy|square|sq|crescent|close|trail|alley|plaza|gardens|grove|"
    "row|loop|mews|broadway|wharf|quay|parade|rise|walk|hill|yard|croft|meadows?|gate|fields|vale|"
    "chase|heights|ridge|crossing|pike|path|promenade|esplanade|embankment"
)
_NOT_IN_STREET = (
    "(?!(?:a|an|the|to|of|on|in|at|for|and|or|is|are|it|i|my|your|you|by|from|with|that|this|"
    r"minutes?|mins?|hours?|days?|miles?|people|stars?|am|pm|dollars|wheel|hard|bedrooms?|"
    r"weeks?|months?|years?|business|different|other|more|please|has|will)\b)"
)
_PART = rf"{_NOT_IN_STREET}[^\W_][\w'’.-]{{0,25}}"
_UNIT = r"(?:apt|apartment|suite|ste|unit|flat|floor|#)\.? ?#?(?:\d{1,5}[a-z]?|[a-z]\d{0,4})\b"
_POSTCODE = (
    r"[a-z]{1,2}\d[a-z\d]? ?\d(?!am|pm|st|nd|rd|th)[a-z]{2}|[a-z]\d[a-z] \d[a-z]\d|\d{5}-\d{4}"
)
_TOWN = (
    rf"(?:(?:[ ,\n]{{1,3}}(?:in )?[^\W\d_][\w'’.-]{{0,20}}){{0,5}}"
    rf"[ ,\n]{{1,3}}(?:{_POSTCODE}|\d{{5}})"
    r"|(?:(?:, ?| {1,2}| in )(?-i:[A-Z][a-z]{2,20}|[A-Z]{2})\b){1,4})"
)
_ADDRESS = _pattern(
    rf"(?:(?:{_UNIT},? )?\d{{1,6}}[a-z]?,? {{1,2}}"
    rf"(?:(?:{_PART} {{1,2}}){{1,4}}(?:{_STREET})|broadway)"
    r"\b(?:\.? (?:[ns][ew]|[nsew])\b)?|p\.? ?o\.? box #?\d{1,6}"
    rf"|\d{{1,4}},? (?:rue|calle|avenida|rua|viale?|piazza)(?: {_PART}){{1,3}}"
    rf"|(?:rue|calle|avenida|rua|viale?|piazza)(?: {_PART}){{1,3}},? \d{{1,4}}"
    r"|[^\W\d_]{2,30}[ -]?(?:stra(?:ss|ß)e|str\.|weg|platz|gasse|straat|gatan) \d{1,4}[a-z]?)"
    rf"(?:\.?,? {_UNIT})?(?:\.?{_TOWN})?"
)
# No list holds every kind of street, so a number and words after these are taken for one.
_ADDRESS_AFTER_CUE = _pattern(
    r"(?:mov(?:e|ed|ing)|relocat\w+|li(?:ve|ves|ving)|based|located|(?:deliver|ship|post)\w*|sen[dt])"
    r"(?: (?:it|them|this|house|home))? (?:to|at|into|from) "
    rf"(?P<value>\d{{1,5}}[a-z]?,? (?:the )?(?=[^\W\d]){_PART}(?: {_PART}){{0,3}}(?:\.?{_TOWN})?)"
)
_STATE_AND_ZIP = _pattern(
    r"(?-i:(?:[A-Z][a-z]{1,20},? ){1,3}(?!ID)[A-Z]{2}),? \d{5}(?:-\d{4})?|" + _POSTCODE
)

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
    r"sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR = r"(?:,? (?:19|20)\d\d)?"
DATE = _pattern(
    r"(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:19|20)?\d\d|(?!24/7)\d\d?/\d\d?"
    rf"|{_MONTH}\.? (?:the )?{_DAY}(?![:,.]\d\d\b){_YEAR}|{_DAY} (?:of )?{_MONTH}{_YEAR}"
    rf"|{_MONTH},? (?:of )?(?:19|20)\d\d|\d\d?(?:st|nd|rd|th)(?: of (?:this|next) month)?"
)
_DATE_IN_WORDS = _pattern(
    r"(?:(?:next|this|last) )?(?:mon|tues|wednes|thurs|fri|satur|sun)day(?: (?:next|this) week)?"
    r"|(?:day after )?tomorrow|yesterday|(?:next|last) (?:week|month|weekend)"
    r"|january|february|march|april|june|july|august|september|october|november|december"
    r"|(?:(?<=in )|(?<=of ))may"
)
_TIME = _pattern(r"\d\d?(?:[:.]\d\d)? ?(?:[ap]m|[ap]\.m\.?|o['’\"]?clock)|\d\d?:\d\d(?::\d\d)?")
# Longer runs of digits are more likely an id that happens to stand beside a currency.
_AMOUNT = r"\d{1,7}(?:[,.]\d{1,3}){0,4}(?: ?k\b)?"
_MONEY = re.compile(
    rf"(?i)(?:[$€£¥₹]|\b(?:usd|eur|gbp)) ?{_AMOUNT}(?!\d)|(?<![\w.,#]){_AMOUNT} ?"
    r"(?:[$€£](?! ?\d)|(?:dollars?|bucks|euros?|pounds|cents|usd|eur|gbp)\b)"
)
_MEASURE = _pattern(
    r"(?P<value>\d{1,4}(?:\.\d{1,2})?)-?(?:k|kg|g|lbs?|oz|[kcm]?m|ft|in|[gmt]b|x|s|h|hrs?|mins?|"
    r"(?:hour|minute|day|night|week|month|year|star|bed|bedroom|room|inch|way)s?|person|people)"
)
_CODE = re.compile(r"(?<![\w#])#?[^\W_]{1,200}(?:[-_./][^\W_]{1,200}){0,8}")
_QUANTITY = re.compile(r"\d{1,3}(?:,\d{3}){1,4}(?:\.\d{1,2})?(?!\d)")
_PLAIN_NUMBER = re.compile(
    r"\d{1,4}(?:\.\d{1,3})?|\d{1,4}00|\d{1,3}[-/]\d{1,3}|\d{1,3}00-\d{1,3}00"
)
_DIGIT_GROUPS = _pattern(r"\d{1,6}(?: \d{1,6}){2,15}|\d{3,6} \d{3,8}")
_NUMBER_IN_WORDS = _pattern(
    r"(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|"
    r"eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)(?: hundred| thousand)?"
)


def mark_contact_details(marks: Marks) -> None:
    """E-mail and street addresses, links, handles, and card and phone numbers."""
    text = marks.text
    if "." in text or "://" in text:
        for link in _URL.finditer(text):
            if "://" in link[0]:
                _mark_link(marks, link)
    if "@" in text:
        marks.claim_matches("email", _EMAIL)
        marks.claim_matches("username", _HANDLE)
    if re.search(r"(?i)\bat\b", text):
        marks.claim_matches("email", _SPOKEN_EMAIL)
    if re.search(r"\.\w", text):
        for link in _URL.finditer(text):
            _mark_link(marks, link)
    marks.claim_matches("id", _SPELLED_DIGITS)
    marks.claim_matches("name", _SPELLED_LETTERS)
    if marks.has_digit:
        marks.claim_matches("card", _CARD)
        marks.claim_matches("card", _CARD_END)
        marks.claim_matches("address", _ADDRESS)
        marks.claim_matches("address", _ADDRESS_AFTER_CUE)
        marks.claim_matches("address", _STATE_AND_ZIP)
        marks.claim_matches("phone", _PHONE)


def without_card_details(text: str) -> str:
    """For a customer's own words, which are otherwise kept as typed."""
    text = _CARD.sub("[card]", text)
    return re.sub(r"(?i)\b(cv[vc]2?|pin)\b\D{0,10}\d{3,6}\b", r"\1 [secret]", text)


def _mark_link(marks: Marks, link: re.Match[str]) -> None:
    # Anything after the host may be a profile, a token or an order.
    marks.claim("url", *link.span(), personal=re.search(r"[^/:][/?]\w|[\d@]", link[0]) is not None)


def mark_quantities(marks: Marks) -> None:
    """Money, dates and times in digits, which are not to be taken for ids."""
    if marks.has_digit:
        for kind, pattern in (("money", _MONEY), ("time", _TIME), ("date", DATE)):
            for found in pattern.finditer(marks.text):
                # Part of a longer code, such as 10.12.40.7 or A-12/7.
                around = marks.text[max(found.start() - 2, 0) : found.start()]
                longer = re.fullmatch(r"\w[./]", around) or re.match(
                    r"[./]\d", marks.text[found.end() : found.end() + 2]
                )
                if kind != "date" or not longer:
                    marks.claim(kind, *found.span(), personal=False)
        marks.claim_matches("number", _MEASURE, personal=False)


def mark_codes(marks: Marks) -> None:
    """Whatever still holds a digit is a number or, if it is long or has letters, an id."""
    if not marks.has_digit:
        return
    marks.claim_matches("id", _DIGIT_GROUPS)
    marks.claim_matches("number", _QUANTITY, personal=False)
    for found in _CODE.finditer(marks.text):
        code = found[0]
        if _PLAIN_NUMBER.fullmatch(code):
            # Four digits may be a PIN, unless they are round.
            maybe_pin = len(code) > 3 and code.isdigit() and not code.endswith("00")
            marks.claim("number", *found.span(), personal=maybe_pin or len(code) > 4)
        elif re.search(r"\d", code):
            is_username = re.fullmatch(r"[A-Za-z][a-z._]{3,}\d{1,4}", code)
            marks.claim("username" if is_username else "id", *found.span())
    # What is left of a code that overlapped something else.
    for found in re.finditer(r"[^\W_]+", marks.text):
        if not found[0].isalpha():
            marks.claim("id" if len(found[0]) > 3 else "number", *found.span())
    for found in re.finditer(r"\d+", marks.text):
        marks.claim("number", *found.span())


def mark_joined_words(marks: Marks) -> None:
    if "_" in marks.text:
        marks.claim_matches("username", _JOINED_WORDS)


def mark_quantities_in_words(marks: Marks) -> None:
    marks.claim_matches("date", _DATE_IN_WORDS, personal=False)
    marks.claim_matches("number", _NUMBER_IN_WORDS, personal=False)
