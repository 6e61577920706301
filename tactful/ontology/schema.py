"""The sections of ontology.yml."""

from typing import Any, Literal

from babel.numbers import get_currency_precision
from pydantic import Field, PrivateAttr, validator

from tactful.errors import TactfulError
from tactful.ontology.slots import Role, Slot
from tactful.yaml_source import Location, Section, YamlSource

FORMAT = 1


class Step(Section):
    """Something the agent does besides asking: say a fixed thing, or use another system."""

    label: str = ""
    needs: list[str] = []
    say: str = ""
    # A step in another system calls its webhook; without one it hands off.
    system: bool = False
    webhook: str = ""


class Task(Section):
    """One thing that customers come for. Each inner list of slots means "any one of these"."""

    label: str = ""
    examples: list[str] = []
    required: list[list[str]] = []
    optional: list[list[str]] = []
    contact: list[list[str]] = []
    steps: dict[str, Step] = {}
    # "offer" searches the catalog; "request" reads the details back and stores them.
    ends_in: Literal["offer", "request", "hand_off"] = "request"

    @validator("required", "optional", "contact", pre=True, each_item=False)
    def _as_groups(cls, entries: Any) -> Any:  # noqa: N805
        if not isinstance(entries, list):
            return entries
        return [[entry] if isinstance(entry, str) else entry for entry in entries]

    @property
    def asked_slots(self) -> list[str]:
        return [slot for group in self.required + self.optional + self.contact for slot in group]


class Schedule(Section):
    """The catalog columns that say when an item can start and how long it can last."""

    starts: str = ""
    season: str = ""
    shortest: str
    longest: str
    # The length to offer a customer who does not mind.
    usual: int | None = Field(None, ge=1)
    notice_days: int = Field(1, ge=0)


class CatalogSpec(Section):
    # A CSV file, or a SQLAlchemy URL together with `table`.
    source: str = "data/catalog.csv"
    table: str = ""
    id: str = "id"
    title: str = "title"
    # Arithmetic over columns and slots. Filters and rankings know its result as "price".
    price: str = "price"
    schedule: Schedule | None = None
    # Each is a list of columns, best first; a leading "-" puts the highest first.
    rankings: dict[str, list[str]] = {}
    # The choice slot in which a customer names a ranking.
    ranked_by: str = ""
    shown: int = Field(3, ge=1, le=9)


class Belief(Section):
    # Critical beliefs weigh more, so one remark is enough for a rule to act on them.
    weight: float = Field(1.0, gt=0)
    # The share of its strength that a belief loses with each later message.
    fade: float = Field(0.2, ge=0, le=1)
    opposite: str = ""
    examples: list[str] = []


class Subject(Section):
    """Slots that a customer calls fixed or flexible together, and the words for them."""

    slots: list[str] = []
    words: list[str] = []


class Fact(Section):
    questions: list[str] = []
    answer: str
    approved: bool = True


class Ontology(Section):
    format: int = FORMAT
    name: str = "the assistant"
    locale: str = "en_US"
    currency: str = "USD"
    slots: dict[str, Slot] = {}
    tasks: dict[str, Task]
    catalog: CatalogSpec | None = None
    subjects: dict[str, Subject] = {}
    beliefs: dict[str, Belief] = {}
    facts: dict[str, Fact] = {}
    wording: dict[str, str] = {}

    _source: YamlSource = PrivateAttr()

    @validator("currency")
    def _in_capitals(cls, code: str) -> str:  # noqa: N805
        return code.upper()

    @validator("beliefs", pre=True)
    def _settings_are_optional(cls, beliefs: Any) -> Any:  # noqa: N805
        if isinstance(beliefs, dict):
            return {name: settings or {} for name, settings in beliefs.items()}
        return beliefs

    def error(self, location: Location, message: str) -> TactfulError:
        return self._source.error(location, message)

    @property
    def minor_units(self) -> int:
        """How many make one of the currency: money is held as a whole number of them."""
        return int(10 ** get_currency_precision(self.currency))

    def slot_with(self, role: Role) -> str | None:
        return next((name for name, slot in self.slots.items() if slot.role == role), None)

    def label(self, slot: str) -> str:
        return self.slots[slot].label or slot.replace("_", " ")

    def task_label(self, task: str) -> str:
        return self.tasks[task].label or task.replace("_", " ")

    def slots_of(self, subject: str) -> list[str]:
        """The slots behind a subject's name. A slot is a subject too."""
        if subject in self.subjects:
            return self.subjects[subject].slots or [subject]
        return [subject] if subject in self.slots else []

    def subject_of(self, slot: str) -> str:
        return next((name for name in self.subjects if slot in self.slots_of(name)), slot)
