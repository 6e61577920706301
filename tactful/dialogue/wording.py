"""Replies from templates: the built-in ones, and the author's in the ontology."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, meta
from jinja2.sandbox import ImmutableSandboxedEnvironment

from tactful.catalog.matching import parts
from tactful.ontology.loading import Mistake, unknown
from tactful.ontology.schema import Ontology
from tactful.yaml_source import Location, YamlSource


def listed(entries: Any, last: str = "and") -> str:
    """ "a, b and c", from a list or from a cell that holds one."""
    words = list(map(str, entries)) if isinstance(entries, list | tuple) else parts(entries)
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def plural(count: Any, one: str, several: str = "") -> str:
    return f"{_printed(count)} {one if count == 1 else several or one + 's'}"


def _printed(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return "" if value is None else value


_JINJA = ImmutableSandboxedEnvironment(undefined=StrictUndefined, finalize=_printed)
_JINJA.filters.update(listed=listed, plural=plural)


@cache
def built_in() -> dict[str, str]:
    return dict(YamlSource.read(Path(__file__).with_suffix(".yml")).data)


@cache
def variables_in(text: str) -> frozenset[str]:
    return frozenset(meta.find_undeclared_variables(_JINJA.parse(text)))


@cache
def _compiled(text: str) -> Template:
    return _JINJA.from_string(text)


class Wording:
    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology
        self.lines = {**built_in(), **ontology.wording}

    def say(self, key: str, variables: Mapping[str, Any]) -> str:
        return self.render(self.lines[key], variables)

    def render(self, text: str, variables: Mapping[str, Any]) -> str:
        """A name that is no variable is another line of wording, said in its place."""
        values = {
            name: variables[name] if name in variables else self.say(name, variables)
            for name in variables_in(text)
            if name in variables or name in self.lines
        }
        lines = _compiled(text).render(values).strip().splitlines()
        return "\n".join(" ".join(line.split()) for line in lines)

    def needs(self, text: str, given: Collection[str] = ()) -> set[str]:
        """The variables that a template reads, through the lines that it includes."""
        names = set(variables_in(text))
        for key in (names & self.lines.keys()) - set(given):
            names = names - {key} | self.needs(self.lines[key], given)
        return names

    def mistakes(self, general: Collection[str], of_offer: Collection[str]) -> Iterator[Mistake]:
        """Templates that do not parse, or that name something they will not be given."""
        everything = {*general, *of_offer}
        for location, text, extra, sees_offer in self._authored():
            try:
                _compiled(text)
                used = self.needs(text, everything | extra)
            except TemplateSyntaxError as error:
                # It may lie in an included line, which reports it at its own place.
                if error.source in (text, None):
                    yield location, f"this wording cannot be read: {error.message}"
            except RecursionError:
                yield location, "this wording includes itself."
            else:
                known = {*(everything if sees_offer else general), *extra}
                yield from unknown(location, "variable", sorted(used), known)

    def _authored(self) -> Iterator[tuple[Location, str, set[str], bool]]:
        ontology = self._ontology
        for name, slot in ontology.slots.items():
            yield ("slots", name, "ask"), slot.ask, set(), False
            yield ("slots", name, "why"), slot.why, set(), False
            yield ("slots", name, "show"), slot.show, {"value"}, False
        for name, fact in ontology.facts.items():
            yield ("facts", name, "answer"), fact.answer, set(), True
        for name, task in ontology.tasks.items():
            for step_name, step in task.steps.items():
                extra = {"response", "reference"} if step.webhook else set()
                yield ("tasks", name, "steps", step_name, "say"), step.say, extra, False
        included = {name for text in self._texts() for name in _variables_or_none(text)}
        for key, text in ontology.wording.items():
            original = built_in().get(key, "")
            extra = set(variables_in(original)) - self.lines.keys()
            about_offer = key in (
                "item",
                "confirm",
                "confirm_again",
                "summary",
                "closed",
                "finished",
            )
            yield ("wording", key), text, extra, about_offer or (not original and key in included)

    def _texts(self) -> list[str]:
        return [*self.lines.values(), *(fact.answer for fact in self._ontology.facts.values())]


def _variables_or_none(text: str) -> frozenset[str]:
    try:
        return variables_in(text)
    except TemplateSyntaxError:
        return frozenset()
