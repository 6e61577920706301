"""A drafted ontology as a file that a person would want to edit."""

import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from textwrap import dedent, indent
from typing import Any

import yaml

from tactful.learning.draft import THIN, Draft
from tactful.learning.folder import template
from tactful.learning.moves import Record
from tactful.learning.names import unused
from tactful.ontology.json_schema import MODELINE
from tactful.ontology.schema import FORMAT, Fact
from tactful.yaml_source import Section

_REGIONS = {
    "$": ("en_US", "USD"),
    "£": ("en_GB", "GBP"),
    "€": ("en_IE", "EUR"),
    "₹": ("en_IN", "INR"),
}
_ON_ONE_LINE = ("required", "optional", "contact", "values", "after")


class _Line(list[Any]):
    """A list that is written in brackets."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    _Line, lambda dumper, line: dumper.represent_sequence("tag:yaml.org,2002:seq", line, True)
)


def to_yaml(data: Any) -> str:
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=sys.maxsize)
    return text.rstrip("\n")


def ontology_text(draft: Draft, facts: Mapping[str, Fact]) -> str:
    records = draft.plan.records
    tasks = [
        _entry(name, task, _about_task(len(records[name]), task.ends_in))
        for name, task in draft.tasks.items()
    ]
    slots = [_entry(name, slot, _about_slot(name, draft)) for name, slot in draft.slots.items()]
    labels = [task.label for task in draft.tasks.values()]
    return template(
        "ontology.yml",
        modeline=MODELINE,
        format=FORMAT,
        region=_region(record for each in records.values() for record in each),
        only_task=labels[0] if len(labels) == 1 and "help" not in labels[0].split() else None,
        dialogs=f"{sum(map(len, records.values())):,}",
        tasks="\n\n".join(tasks),
        slots="\n".join(slots),
        facts=_facts_text(facts),
    )


def _region(records: Iterable[Record]) -> tuple[str, str]:
    """The locale and currency that the transcripts' commonest currency sign suggests."""
    sums = (
        message.value(span)
        for record in records
        for message in record.chat.masked.values()
        for span in message.spans
        if span.kind == "money"
    )
    signs = Counter(sign for text in sums for sign in _REGIONS if sign in text)
    return _REGIONS[max(_REGIONS, key=signs.__getitem__)]


def with_facts(text: str, facts: Mapping[str, Fact]) -> str:
    """An ontology's text with the facts whose answers it lacks, and otherwise as it was."""
    root = yaml.compose(text, Loader=yaml.BaseLoader) if facts else None
    if root is None:
        return text
    present = yaml.load(text, Loader=yaml.BaseLoader).get("facts") or {}
    answers = {fact["answer"] for fact in present.values() if "approved" not in fact}
    added: dict[str, Fact] = {}
    for name, fact in facts.items():
        if fact.answer not in answers:
            added[unused(name, {*present, *added}, "faq")] = fact
    if not added:
        return text
    key, value = next((pair for pair in root.value if pair[0].value == "facts"), (None, None))
    if key is None or value is None:
        return f"{text.rstrip()}\n\nfacts:\n{_facts_text(added)}\n"
    if isinstance(value, yaml.MappingNode) and not value.flow_style:
        line, column = value.start_mark.index - value.start_mark.column, value.start_mark.column
        return f"{text[:line]}{indent(dedent(_facts_text(added)), ' ' * column)}\n{text[line:]}"
    entries = _facts_text(added) + ("\n" + indent(to_yaml(present), "  ") if present else "")
    return f"{text[: key.start_mark.index]}facts:\n{entries}{text[value.end_mark.index :]}"


def _facts_text(facts: Mapping[str, Fact]) -> str:
    return "\n".join(_entry(name, fact) for name, fact in facts.items())


def _about_task(count: int, ends_in: str) -> str:
    why = "too few to learn from" if count < THIN else "with no question that they have in common"
    return _conversations(count) + (f", {why}" if ends_in == "hand_off" else "")


def _about_slot(name: str, draft: Draft) -> str:
    details = [detail for detail, slot in draft.plan.slot_of.items() if slot == name]
    count = len({record for detail in details for record, _ in draft.asked.get(detail, ())})
    return f"asked in {_conversations(count)}" if count else "added, so that the team can reply"


def _conversations(count: int) -> str:
    return f"{count:,} conversation{'' if count == 1 else 's'}"


def _entry(name: str, section: Section, comment: str = "") -> str:
    settings = section.dict(exclude_defaults=True, by_alias=True)
    if "values" in settings:
        settings["values"] = list(settings["values"])
    for key in settings.keys() & {"min", "max"}:
        settings[key] = int(settings[key])
    for key in settings.keys() & set(_ON_ONE_LINE):
        settings[key] = _Line(
            e[0] if isinstance(e, list) and not e[1:] else e for e in settings[key]
        )
    if examples := settings.pop("examples", None):
        settings["examples"] = examples  # last, being long
    heading, _, body = to_yaml({name: settings}).partition("\n")
    return indent(f"{heading}  # {comment}\n{body}" if comment else f"{heading}\n{body}", "  ")
