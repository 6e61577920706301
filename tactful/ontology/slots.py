"""A slot: one detail that a customer can give."""

from typing import Any, Literal

from pydantic import Field, validator

from tactful.yaml_source import Section

SlotType = Literal[
    "place", "date", "duration", "money", "count", "choice",
    "yes_no", "name", "email", "phone", "id", "text",
]  # fmt: skip

# What a slot is to the sentence, so that ordinary English needs no cue words in the ontology.
Role = Literal["from", "to", "start", "end", "length", "adults", "children"]
ROLES_BY_TYPE: dict[str, tuple[Role, ...]] = {
    "place": ("from", "to"),
    "date": ("start", "end"),
    "duration": ("length",),
    "count": ("adults", "children"),
}


class Filter(Section):
    """How a slot narrows the catalog."""

    column: str
    match: Literal["equals", "includes", "includes_any", "at_least", "at_most"] = "equals"


class Slot(Section):
    type: SlotType
    role: Role | None = None
    label: str = ""
    ask: str = ""
    why: str = ""
    show: str = ""
    # Words that come just before or just after a value and say that it is this slot's.
    before: list[str] = []
    after: list[str] = []
    # Each value with its synonyms.
    values: dict[str, list[str]] = {}
    many: bool = False
    # Ways to say "no preference". A required slot that lists none needs a value.
    any_words: list[str] = Field([], alias="any")
    pattern: str = ""
    min: float | None = None
    max: float | None = None
    unit: Literal["days", "nights"] = "days"
    # For money: "person: adults + children" reads "500 per person" as that many times 500.
    per: dict[str, str] = {}
    filter: Filter | None = None
    # How loath the assistant is to propose another value when nothing matches.
    change_cost: float | Literal["never"] = 1.0

    @validator("type", pre=True)
    def _usual_spellings(cls, name: Any) -> Any:  # noqa: N805
        return {"yes/no": "yes_no", "e-mail": "email"}.get(str(name).lower(), str(name).lower())

    @validator("values", pre=True)
    def _synonyms_are_optional(cls, values: Any) -> Any:  # noqa: N805
        if isinstance(values, list) and all(isinstance(value, str) for value in values):
            return {value: [] for value in values}
        if isinstance(values, dict):
            return {k: [v] if isinstance(v, str) else v or [] for k, v in values.items()}
        return values
