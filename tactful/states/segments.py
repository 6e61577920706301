"""Split an utterance that does several things into one segment for each."""

import re

_AUXILIARY = "am|are|can|could|did|do|does|has|have|is|may|shall|should|was|were|will|would"
_SUBJECT = "i|we|you|your|it|that|this|these|they|there"
_WH = "what|when|where|which|who|why|how"
_WH_PHRASE = rf"(?:(?:at|for|from|in|on|to|until) )?(?:{_WH})"
_INVERSION = rf"(?:(?!(?:do|have) (?:it|that|this|your)\b)(?:{_AUXILIARY}) (?:{_SUBJECT}))\b"
_OPENER = rf"(?:{_INVERSION}|{_WH_PHRASE}(?:'s|(?: \w+){{0,3}} (?:{_AUXILIARY}))\b)"
_LEAD_IN = r"(?:(?:ok|okay|alright|sure|great|and|also|so|now|then|first|next|but|please)\W+)*"
_REQUEST = (
    r"(?:please|kindly) (?:give|provide|tell|send|share|enter|specify|state)\b"
    r"|^(?:give|provide|tell|send) (?:me|us|your)\b"
    r"|\b(?:i|we)(?:'ll|'d| will| would|'m going to| am going to)?(?: (?:just|also|first))? "
    r"need (?:your|to know|you to (?:give|provide|tell))\b"
)

_WAIT = re.compile(r"\bgive (?:me|us) (?:\S+ ){0,4}(?:moment|sec(?:ond)?|min(?:ute)?)s?\b", re.I)
_ASKS = re.compile(
    rf"\?\W*$|^{_LEAD_IN}(?:{_INVERSION}|(?:what(?:'s| is) your)\b|{_WH_PHRASE}(?: \w+){{0,2}} "
    rf"{_INVERSION})|{_REQUEST}",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b(?:mr|ms|dr|st|mt|vs)\.)(?<!\b(?:mrs|ave|apt|e\.g|i\.e|a\.m|p\.m)\.)"
    r"(?<!\s[a-hj-z]\.) (?=\S)",
    re.IGNORECASE,
)
# "or" never splits: alternatives are one question.
_NEXT_QUESTION = re.compile(rf"(?:[,;]? and(?: also)?,?|[,;]) (?={_OPENER})", re.IGNORECASE)
_DEPENDENT = re.compile(
    r"\W*(?:if|when|since|as|once|while|before|after|for|in|on|to|with)\b", re.I
)
_LISTED = re.compile(
    r"(?P<stem>.*?(?:'s|\b(?:have|get|me|us|is|provide|with|need|confirm|verify|also)) )"
    r"(?P<owner>your|the) (?P<items>[\w ,'\[\]-]+?)(?:,? please)?[ .?!]*",
    re.IGNORECASE,
)
_BETWEEN_ITEMS = re.compile(r",? (?:and|as well as|along with) |, ", re.IGNORECASE)
_NO_ITEM = re.compile(
    rf"\b(?:{_AUXILIARY}|{_WH}|i|we|you|it|so|to|then|please)\b|^(?:first|last)$|[^s]s$", re.I
)
_LONGEST_ITEM = 5
_LONGEST_SENTENCE = 400
MAX_SEGMENTS = 12


def is_question(segment: str) -> bool:
    """Whether it asks for an answer, with or without a question mark."""
    text = segment[-_LONGEST_SENTENCE:].replace("’", "'")
    return bool(_ASKS.search(text)) and not _WAIT.search(text)


def split_segments(utterance: str) -> list[str]:
    """Its sentences, with each question of a compound one made a sentence. Never empty."""
    segments = [
        segment
        for line in utterance.splitlines()
        for sentence in _SENTENCE_END.split(" ".join(line.split()))
        if re.search(r"\w", sentence)
        for clause in _clauses(sentence)
        for segment in _listed_requests(clause)
    ]
    if len(segments) > MAX_SEGMENTS:
        # The body of a pasted document is one move.
        half = MAX_SEGMENTS // 2
        segments[half - 1 : -half] = [" ".join(segments[half - 1 : -half])]
    return segments or [utterance.strip()]


def _clauses(sentence: str) -> list[str]:
    if len(sentence) > _LONGEST_SENTENCE:
        return [sentence]
    clauses: list[str] = []
    start = 0
    for joint in _NEXT_QUESTION.finditer(sentence):
        before, after = sentence[start : joint.start()], sentence[joint.end() :]
        dependent = _DEPENDENT.match(before) and not is_question(before)
        relative = re.match(r"(?:which|who) (?:is|are|has|have|was|will|would)\b", after)
        if before and is_question(after) and not dependent and not relative:
            asks = is_question(before) or re.match(_LEAD_IN + _WH_PHRASE + r"\b", before, re.I)
            clauses.append(_capitalised(before) + ("?" if asks else "."))
            start = joint.end()
    return [*clauses, _capitalised(sentence[start:])] if clauses else [sentence]


def _listed_requests(clause: str) -> list[str]:
    """A request for "your name and address" asks twice."""
    listed = len(clause) <= _LONGEST_SENTENCE and is_question(clause) and _LISTED.fullmatch(clause)
    if not listed:
        return [clause]
    items = _BETWEEN_ITEMS.split(listed["items"])
    if len(items) < 2 or any(
        _NO_ITEM.search(item) or len(item.split()) > _LONGEST_ITEM for item in items
    ):
        return [clause]
    stem, ending = listed["stem"], clause[listed.end("items") :]
    return [
        stem
        + (item if re.match(r"(?i)(?:your|the|an?) ", item) else f"{listed['owner']} {item}")
        + ending
        for item in items
    ]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
