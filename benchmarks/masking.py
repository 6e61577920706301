"""How much personal detail survives masking, and how much else is hidden with it.

    python -m benchmarks.masking CORPORA [--part development|held-out] [--show]

Dialogs with even ids were used in development; those with odd ids were held out.
"""

import gzip
import json
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import typer

from tactful.corpus.dialogs import Dialog
from tactful.corpus.masking import Masked, Masker
from tactful.corpus.reading import read_transcripts

# The true details of a dialog: the kind of each word or code in them.
Truth = dict[str, str]

TOKEN = re.compile(r"[^\W_]+")
STAR_KINDS = {
    "CustomerName": "name",
    "RenterName": "name",
    "FullName": "name",
    "DriverName": "name",
    "PIN": "secret",
    "SecurityAnswer1": "secret",
    "SecurityAnswer2": "secret",
    "AccountNumber": "id",
    "DateOfBirth": "birth",
}
# ABCD makes up its details from templates, so its text shows which they are.
ABCD_TEMPLATES = {
    "email": r"(\w+)@\w+\.com",
    "phone": r"\((\d{3})\) ?(\d{3})-(\d{4})",
    "address": r"\b(\d{4}) (\w+) (?:ave|st|street|avenue)\b|\b(\d{5})\b",
    "id": r"\b(\d{10})\b|\b((?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{10})\b",
    "username": r"\b([a-z]{3,}\d{1,3})\b(?!\))",
}
ORDINARY_NAMES = "Sage Lark Story Justice Winter Major Chance Pepper Maple Cash Bright Noble Rush"


def tokens(text: str) -> list[str]:
    return TOKEN.findall(text.lower())


def abcd_truth(dialogs: list[Dialog]) -> dict[str, Truth]:
    """Names are those that agents entered to pull up an account in at least five dialogs."""
    entered = Counter(
        found[1].lower()
        for dialog in dialogs
        for each in dialog.utterances
        if (found := re.match(r"Account has been pulled up for (\w+ \w+)\.", each.text))
    )
    people = {word for name, count in entered.items() if count >= 5 for word in name.split()}
    truths = {}
    for dialog in dialogs:
        text = "\n".join(each.text for each in dialog.utterances).lower()
        truth = dict.fromkeys(people.intersection(tokens(text)), "name")
        for kind, template in ABCD_TEMPLATES.items():
            for found in re.finditer(template, text):
                truth = dict.fromkeys(filter(None, found.groups()), kind) | truth
        truths[dialog.id] = truth
    return truths


def star_truth(path: Path) -> dict[str, Truth]:
    """What the wizard entered in a query, or the knowledge base returned."""
    truths: dict[str, Truth] = defaultdict(dict)
    with gzip.open(path) as lines:
        for record in map(json.loads, lines):
            for event in record["Events"]:
                for fields in [*event.get("Constraints", []), event.get("Item", {})]:
                    for field in STAR_KINDS.keys() & fields.keys():
                        parts = tokens(str(fields[field]))
                        # Wizards sometimes entered a remark instead.
                        if len(parts) <= 3:
                            kept = (part for part in parts if len(part) > 2)
                            truths[str(record["DialogueID"])] |= dict.fromkeys(
                                kept, STAR_KINDS[field]
                            )
    return truths


def renamed(dialog: Dialog, truth: Truth, pool: str) -> tuple[Dialog, Truth]:
    """The dialog with new names, since both corpora reuse a few that development saw."""
    chance = random.Random(dialog.id)

    def name() -> str:
        if pool == "words":
            return chance.choice(ORDINARY_NAMES.split())
        syllables = (chance.choice("bdfghjklmnprstvz") + chance.choice("aeiou") for _ in range(3))
        return "".join(syllables).capitalize()

    new = {word: name() for word in sorted(truth) if truth[word] == "name"}

    def swap(found: re.Match[str]) -> str:
        word = new.get(found[0].lower(), found[0])
        return word.lower() if found[0].islower() else word

    texts = [TOKEN.sub(swap, each.text) for each in dialog.utterances]
    utterances = tuple(
        replace(each, text=text.lower() if pool == "lower" else text)
        for each, text in zip(dialog.utterances, texts, strict=True)
    )
    new_truth = {new.get(word, word).lower(): kind for word, kind in truth.items()}
    return replace(dialog, utterances=utterances), new_truth


def judged(masked: Masked, truth: Truth) -> Iterator[tuple[str, str, bool]]:
    """Each token, its true kind if it is a detail, and whether it was hidden as personal."""
    for found in TOKEN.finditer(masked.original):
        hidden = any(s.personal and s.start <= found.start() < s.end for s in masked.spans)
        yield found[0], truth.get(found[0].lower(), ""), hidden


def score(title: str, cases: list[tuple[Dialog, Truth]], *, fit: bool, show: bool) -> None:
    started = time.process_time()
    masker = Masker().fit(dialog for dialog, _ in cases) if fit else Masker()
    results = [(masker.mask(dialog), truth) for dialog, truth in cases]
    seconds = time.process_time() - started
    details: Counter[str] = Counter()
    leaks: Counter[str] = Counter()
    extra: Counter[str] = Counter()
    others = 0
    for messages, truth in results:
        for masked in messages:
            for token, kind, hidden in judged(masked, truth):
                if kind:
                    details[kind] += 1
                    leaks[kind] += not hidden
                    if show and not hidden:
                        print(f"  leaked {token!r}: {masked.anonymous[:150]!r}")
                elif token.isalpha() and not _in_contact_detail(masked, token):
                    others += 1
                    extra[token.lower()] += hidden
    kinds = ", ".join(f"{kind} {leaks[kind]}/{details[kind]}" for kind in sorted(details))
    print(
        f"{title}: leaked {leaks.total()}/{details.total()} ({kinds}); other words hidden "
        f"{extra.total() / others:.2%}; {sum(len(m) for m, _ in results)} messages, {seconds:.1f} s"
    )
    if show:
        print("  most hidden:", *(f"{word}:{count}" for word, count in extra.most_common(150)))


def _in_contact_detail(masked: Masked, token: str) -> bool:
    """The truth lists only the telling parts of an address: not "com", or the town."""
    values = (masked.value(s) for s in masked.spans if s.kind in ("email", "address"))
    return any(token in value and re.search(r"@|\d{5}", value) for value in values)


def main(corpora: Path, part: str = "held-out", show: bool = False) -> None:
    for name, file in (("ABCD", "abcd/dev.jsonl.gz"), ("STAR", "star/dialogues.jsonl.gz")):
        dialogs = list(read_transcripts(corpora / file).dialogs)
        truths = abcd_truth(dialogs) if name == "ABCD" else star_truth(corpora / file)
        cases = [(d, truths[d.id]) for d in dialogs if int(d.id) % 2 == (part == "held-out")]
        score(f"{name} as written", cases, fit=True, show=show)
        score(f"{name} as written, not fitted", cases, fit=False, show=False)
        for pool, title in (
            ("invented", "invented names"),
            ("lower", "invented names, all in lower case"),
            ("words", "ordinary words as names"),
        ):
            swapped = [renamed(dialog, truth, pool) for dialog, truth in cases]
            score(f"{name} {title}", swapped, fit=True, show=False)


if __name__ == "__main__":
    typer.run(main)
