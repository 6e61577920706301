"""People's names, told by how they are introduced, addressed or signed."""

import re

from tactful.corpus.spans import Marks
from tactful.corpus.words import Word, is_filler, is_listed_name, is_ordinary, listed

# What follows is a name, even if it is an ordinary word in lower case.
_CERTAIN = re.compile(
    r"(?i)\b(?:(?:(?:my|his|her|full|first|last|middle|given|family|customer|account|s) |^)"
    r"(?:sur)?name(?:['’]?s| is| was| it['’]?s)|(?:sur)?name ?[:=-]|surname(?: is)?|"
    r"the name(?: on \w+ \w+)?(?: is|['’]s| should be| will be)|under the name(?: of)?|"
    r"i go by|(?:mr|mrs|ms|mx|dr|prof)\b\.?)[ :,\"']{1,3}"
)
# What follows is a name if it looks like one.
_LIKELY = re.compile(
    r"(?i)\b(?:i['’]?m|i am|this is|it['’]?s|hi|hello|hey|hiya|dear|thanks|thank you|thx|bye|goodbye|"
    r"sorry|welcome|morning|afternoon|evening|okay|ok|regards|sincerely|cheers|best|call me|miss|"
    r"named|name|name to|name as|under|(?:up|account|reservation|booking) for|attn|ask for|"
    r"(?:spoke|speak|speaking|talked|talk|talking|chatting) (?:to|with)|"
    r"my (?:wife|husband|partner|son|daughter|mother|mom|father|dad|sister|brother|friend|boss|"
    r"manager|colleague)(?: is)?)(?:[ ,:]{1,3}|[,!]?\n)"
)
_SIGNATURE = re.compile(r"(?:\n|(?:^|\s)[-–—~]{1,2} ?)(?=[^\W\d_]{2,20}(?: [^\W\d_]{1,20})?\.?$)")
_LONGEST = 4


def mark_introduced(marks: Marks) -> None:
    at = {word.start: index for index, word in enumerate(marks.words)}
    for pattern in (_CERTAIN, _LIKELY, _SIGNATURE):
        for cue in pattern.finditer(marks.text):
            if (index := at.get(cue.end())) is None:
                continue
            run = _run(marks.words[index : index + _LONGEST + 1], certain=pattern is _CERTAIN)
            for word in run:
                marks.claim("name", word.start, word.end)


def _run(words: list[Word], *, certain: bool) -> list[Word]:
    """The words at the start of `words` that make up a name."""
    first = words[0]
    following = words[1] if len(words) > 1 and words[1].joined else None
    if is_filler(first.key) or first.key in listed("states"):
        # "Thanks, Will" but not "Thanks, will do" or "Hi, May I".
        as_name = not following or not (is_filler(following.key) or first.key in listed("chat"))
        if not (first.key in ("will", "may") and (certain or (as_name and _ends(following)))):
            return []
    elif not certain and is_ordinary(first.key):
        if not is_listed_name(first.key) or not (first.capital or _ends(following)):
            return []
        if following and following.key in _AFTER_VERB:
            return []
    run = [first]
    for word in words[1:_LONGEST]:
        surname = certain and len(run) == 1 and not is_filler(word.key)
        if not word.joined or not (surname or continues_name(word)):
            break
        run.append(word)
    return run


_AFTER_VERB = ("you", "your", "that", "this", "it", "the", "to", "i", "we", "me", "all")


def _ends(following: Word | None) -> bool:
    return following is None or continues_name(following) or following.key in ("here", "from")


def continues_name(word: Word) -> bool:
    if is_filler(word.key):
        return word.capital and word.key in listed("word_names") - listed("grammar")
    return (
        word.capital or not is_ordinary(word.key) or word.key in listed("word_names", "particles")
    )


def mark_neighbours(marks: Marks) -> None:
    """The other half of a name: the surname after a known given name, or the reverse."""
    named = {span.start for span in marks.spans if span.kind == "name"}
    if not named:
        return
    words = marks.words
    for before, word in zip(words, words[1:], strict=False):
        if word.joined and before.start in named and continues_name(word):
            marks.claim("name", word.start, word.end)
            named.add(word.start)
    for before, word in reversed(list(zip(words, words[1:], strict=False))):
        if word.joined and word.start in named and not is_filler(before.key):
            as_written = before._replace(capital=before.capital and not before.opens_sentence)
            if continues_name(as_written):
                marks.claim("name", before.start, before.end)
                named.add(before.start)
