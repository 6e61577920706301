"""A JSON Schema for ontology.yml, with which editors complete, explain and check it."""

import json
from collections.abc import Iterable
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from pydantic.fields import ModelField

from tactful.ontology.loading import NAME
from tactful.ontology.schema import FORMAT, Belief, Ontology, Task
from tactful.ontology.slots import Slot, SlotType
from tactful.yaml_source import Section, YamlSource

Schema = dict[str, Any]

FILE_NAME = "ontology.schema.json"
# As a YAML file's first line, this tells editors where its schema is.
MODELINE = f"# yaml-language-server: $schema={FILE_NAME}"

# The loader keeps every scalar as typed, whereas an editor sees 5 as a number and true as a flag.
_TEXT = ["string", "number", "boolean"]
_TEXTS: Schema = {"type": [*_TEXT, "array"], "items": {"type": _TEXT}}
_WHOLE = r"^ *[-+]?\d+(_\d+)* *$"
_DECIMAL = r"^ *[-+]?(\d[\d_]*\.?\d*|\.\d+)([eE][-+]?\d+)? *$"
_FLAGS = ("true", "false", "yes", "no", "on", "off", "t", "f", "y", "n", "1", "0")
_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum"}
_NAMED_ENTRIES = {"slots", "tasks", "subjects", "beliefs", "facts", "wording", "steps"}


def ontology_schema() -> Schema:
    """Accepts what the loader accepts. Whether the parts agree is left to `tactful check`."""
    builder = _Builder()
    root = builder.section(Ontology)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Tactful ontology",
        **root,
        "definitions": dict(sorted(builder.definitions.items())),
    }


def schema_text() -> str:
    """The content of ontology.schema.json."""
    return json.dumps(ontology_schema(), indent=2, ensure_ascii=False) + "\n"


class _Builder:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}
        self._help = YamlSource.read(Path(__file__).with_suffix(".yml")).data

    def section(self, model: type[Section]) -> Schema:
        fields = model.__fields__.values()
        return {
            "type": "object",
            "properties": {field.alias: self._key(model, field) for field in fields},
            "required": [field.alias for field in fields if field.required],
            "additionalProperties": False,
        }

    def _key(self, model: type[Section], field: ModelField) -> Schema:
        schema = self._shorthand(model, field) or self._value(field.annotation)
        for attribute, keyword in _BOUNDS.items():
            if (bound := getattr(field.field_info, attribute)) is not None:
                schema[keyword] = bound
        if field.alias in _NAMED_ENTRIES and "additionalProperties" in schema:
            schema["propertyNames"] = {"pattern": f"^{NAME.pattern}$"}
        if not field.required:
            schema = _or_empty(schema)
        if field.default not in (None, "", [], {}):
            schema["default"] = field.default
        return {"description": self._help.get(model.__name__, {}).get(field.alias, ""), **schema}

    def _shorthand(self, model: type[Section], field: ModelField) -> Schema | None:
        """The keys whose validators take more, or less, than their type says."""
        if model is Ontology and field.name == "format":
            return {"enum": [FORMAT, str(FORMAT)]}
        if model is Ontology and field.name == "beliefs":
            return _mapping(_or_empty(self._value(Belief)))
        if model is Task and field.name in ("required", "optional", "contact"):
            return {**_TEXTS, "items": {**_TEXTS, "minItems": 1}}
        if model is Slot and field.name == "values":
            synonyms = _or_empty(_TEXTS)
            return {**_TEXTS, "type": ["object", "array"], "additionalProperties": synonyms}
        if model is Slot and field.name == "type":
            types = get_args(SlotType)
            return {"anyOf": [{"enum": list(types)}, _any_case([*types, "yes/no", "e-mail"])]}
        if isinstance(field.default, list) and field.annotation == list[str]:
            return dict(_TEXTS)
        return None

    def _value(self, kind: Any) -> Schema:
        origin, parts = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            choices = [self._value(part) for part in parts if part is not NoneType]
            return choices[0] if len(choices) == 1 else {"anyOf": choices}
        if origin is Literal:
            return {"enum": list(parts)}
        if origin is list:
            return {"type": ["array"], "items": self._value(parts[0])}
        if origin is dict:
            return _mapping(self._value(parts[1]))
        if issubclass(kind, Section):
            self.definitions[kind.__name__] = self.section(kind)
            return {"$ref": f"#/definitions/{kind.__name__}"}
        if kind is bool:
            return {"anyOf": [{"type": "boolean"}, {"enum": [0, 1]}, _any_case(_FLAGS)]}
        if issubclass(kind, int):
            return {"type": ["integer", "string"], "pattern": _WHOLE}
        if issubclass(kind, float):
            return {"type": ["number", "string"], "pattern": _DECIMAL}
        return {"type": _TEXT}


def _mapping(entry: Schema) -> Schema:
    """`[]` is a usual way to write that it has no entries."""
    return {"type": ["object", "array"], "maxItems": 0, "additionalProperties": entry}


def _or_empty(schema: Schema) -> Schema:
    """A key with nothing after it counts as left out."""
    if "type" in schema:
        return {**schema, "type": [*schema["type"], "null"]}
    return {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]}


def _any_case(words: Iterable[str]) -> Schema:
    """The patterns of JSON Schema take no flags."""
    spellings = (
        "".join(f"[{char}{char.upper()}]" if char.isalpha() else char for char in word)
        for word in words
    )
    return {"type": "string", "pattern": f"^({'|'.join(spellings)})$"}


if __name__ == "__main__":
    print(schema_text(), end="")
