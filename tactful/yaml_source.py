"""YAML files read into validated models, with the file and line of every mistake."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar
from unicodedata import normalize

import yaml
from pydantic import BaseModel, Extra, ValidationError, root_validator

from tactful.errors import TactfulError, suggest

MAX_BYTES = 5_000_000
MAX_VALUES = 500_000

Location = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)


class UnknownKeyError(ValueError):
    def __init__(self, key: str, known: Sequence[str]) -> None:
        super().__init__(f'has an unknown key "{key}". {suggest(key, known)}')
        self.key = key


class Section(BaseModel):
    """A mapping in a file that a person edits: a mistyped key is an error, not ignored."""

    class Config:
        extra = Extra.forbid
        allow_mutation = False

    @root_validator(pre=True)
    def _tidy(cls, values: dict[str, Any]) -> dict[str, Any]:  # noqa: N805
        fields = {field.alias: field for field in cls.__fields__.values()}
        tidy = {}
        for key, value in values.items():
            if key not in fields:
                raise UnknownKeyError(key, list(fields))
            if isinstance(value, str) and isinstance(fields[key].default, list):
                tidy[key] = [value]  # a list of one, written without the brackets
            elif value is not None:
                tidy[key] = value
        return tidy


@dataclass
class YamlSource:
    """A file's data, with every scalar left as text so that `no` and `007` stay as typed."""

    path: Path
    data: Any = None
    lines: dict[Location, int] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "YamlSource":
        source = cls(path)
        try:
            if path.stat().st_size > MAX_BYTES:
                raise TactfulError(f"is over the limit of {MAX_BYTES:,} bytes.", path=path)
            text = normalize("NFC", path.read_text(encoding="utf-8-sig")).replace("\xa0", " ")
            root = yaml.compose(text, Loader=yaml.CBaseLoader)
            source.data = source._convert(root, ()) if root else {}
        except OSError as error:
            raise TactfulError(f"cannot be read: {error.strerror}.", path=path) from None
        except (UnicodeDecodeError, yaml.reader.ReaderError):
            raise TactfulError("is not UTF-8 text. Save it as UTF-8.", path=path) from None
        except RecursionError:
            raise TactfulError("has an alias that contains itself.", path=path) from None
        except yaml.MarkedYAMLError as error:
            raise TactfulError(
                f"this is not valid YAML: {error.problem}. Indent with spaces, and put quotes "
                'around text that holds ": " or starts with "{".',
                path=path,
                line=error.problem_mark.line + 1 if error.problem_mark else None,
            ) from None
        return source

    def validate(self, model: type[Model]) -> Model:
        if not isinstance(self.data, dict):
            raise self.error((), "expected lines of the form `key: value`.")
        try:
            return model.parse_obj(self.data)
        except ValidationError as invalid:
            raise TactfulError("\n".join(dict.fromkeys(self._explain(invalid)))) from None

    def error(self, location: Location, message: str) -> TactfulError:
        while location and location not in self.lines:
            location = location[:-1]
        return TactfulError(message, path=self.path, line=self.lines.get(location, 1))

    def _convert(self, node: yaml.Node, location: Location) -> Any:
        self.lines.setdefault(location, node.start_mark.line + 1)
        if len(self.lines) > MAX_VALUES:
            raise TactfulError(f"is over the limit of {MAX_VALUES:,} values.", path=self.path)
        if isinstance(node, yaml.ScalarNode):
            return None if not node.style and node.value in ("", "~", "null") else node.value
        if isinstance(node, yaml.SequenceNode):
            return [self._convert(item, (*location, i)) for i, item in enumerate(node.value)]
        mapping = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self.error(location, 'put quotes around text that starts with "{".')
            inner = (*location, key.value)
            first, self.lines[inner] = self.lines.get(inner), key.start_mark.line + 1
            if first:
                raise self.error(inner, f'"{key.value}" is already declared on line {first}.')
            mapping[key.value] = self._convert(value, inner)
        return mapping

    def _explain(self, invalid: ValidationError) -> Iterator[str]:
        for problem in invalid.errors():
            location = tuple(part for part in problem["loc"] if part != "__root__")
            context = problem.get("ctx", {})
            owner, key = _name(location[:-1]), location[-1] if location else ""
            if "key" in context:
                message = f"{_name(location)} {problem['msg']}"
                location = (*location, context["key"])
            elif choices := context.get("permitted"):
                given = str(self._at(location))
                message = f'{owner} has {key} "{given}". {suggest(given, map(str, choices))}'
            elif problem["type"] == "value_error.missing":
                message = f'{owner} needs "{key}".'
            else:
                reason = _PLAINLY.get(problem["type"], problem["msg"])
                message = f"{_name(location)}: {reason.rstrip('.')}."
            yield str(self.error(location, message))

    def _at(self, location: Location) -> Any:
        value = self.data
        with suppress(LookupError, TypeError):
            for part in location:
                value = value[part]
        return value


_PLAINLY = {
    "type_error.str": 'expected text. Put quotes around text that holds ": "',
    "type_error.list": "expected a list, such as [one, two]",
    "type_error.dict": "expected indented lines of the form `key: value`",
    "type_error.integer": "expected a whole number",
    "type_error.float": "expected a number, such as 0.5",
    "type_error.bool": "expected true or false",
    "type_error.none.not_allowed": "is empty",
}


def _name(location: Location) -> str:
    """("slots", "budget", "filter") reads as: slot "budget" filter."""
    parts = [str(part) for part in location if isinstance(part, str)]
    if len(parts) >= 2 and parts[0].endswith("s"):
        parts[:2] = [f'{parts[0][:-1]} "{parts[1]}"']
    return " ".join(parts) or "the file"
