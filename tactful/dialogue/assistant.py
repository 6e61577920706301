"""An assistant's parts, loaded and checked against each other."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, get_args

from tactful.dialogue.agenda import Group, agendas_of, contact_groups
from tactful.dialogue.names import FLOW_STATE, STORE_FAILED
from tactful.dialogue.state import FIELDS, Stage, State
from tactful.dialogue.values import Values
from tactful.dialogue.wording import Wording
from tactful.language.acts import ACTS
from tactful.ledger.database import open_database
from tactful.ledger.deals import Deals
from tactful.ontology.loading import Mistake, raise_mistakes
from tactful.ontology.schema import Fact
from tactful.project import Project
from tactful.reasoning.rulebook import Rulebook

if TYPE_CHECKING:
    from tactful.language.extraction.extractor import Extractor

# Acts that only Reason concludes, beside those that the classifier knows.
CONCLUDED_ACTS = ("request", "agree", "unclear", "rest", "beyond", "other")

_RASA_SLOTS = ("requested_slot", "session_started_metadata")
_RASA_INTENTS = ("restart", "back", "session_start", "nlu_fallback")
_GENERAL_VARIABLES = ("assistant", "tasks", "catalog", "currency")

# By section of the ontology.
TAKEN_NAMES = {
    "slots": (*FIELDS, FLOW_STATE, STORE_FAILED, *_RASA_SLOTS, *_GENERAL_VARIABLES),
    "tasks": (*ACTS, *CONCLUDED_ACTS, *_RASA_INTENTS),
}


class Assistant:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.ontology = ontology = project.ontology
        self.catalog = project.catalog
        self.agendas = agendas_of(ontology)
        self.wording = Wording(ontology)
        self.values = Values(ontology, self.wording)
        general = {*_GENERAL_VARIABLES, *ontology.slots}
        self.offer_variables = {*self.catalog.columns, "title", "price"} if self.catalog else set()
        if self.catalog:
            rates = (rate for slot in ontology.slots.values() for rate in slot.per)
            self.offer_variables |= {f"price_per_{rate}" for rate in rates}
        if self.catalog and self.catalog.spec.schedule:
            self.offer_variables |= {str(ontology.slot_with(r)) for r in ("start", "end", "length")}
        raise_mistakes(
            ontology, [*self._taken_names(), *self.wording.mistakes(general, self.offer_variables)]
        )
        self.rulebook = Rulebook(project.rule_files, self._rule_names(general))

    @cached_property
    def extractor(self) -> "Extractor":
        # spaCy takes a second to import, which checking a project need not wait for.
        from tactful.language.extraction.extractor import Extractor

        return Extractor(self.ontology, self.project.vocabulary)

    @cached_property
    def deals(self) -> Deals:
        return Deals(open_database(self.project.root))

    def contact_of(self, state: State) -> list[Group]:
        return contact_groups(self.agendas, state.task, state.deals)

    def is_about_offer(self, fact: Fact) -> bool:
        given = {*self.ontology.slots, *self.offer_variables}
        return not self.offer_variables.isdisjoint(self.wording.needs(fact.answer, given))

    def _taken_names(self) -> Iterator[Mistake]:
        for section, names in TAKEN_NAMES.items():
            for name in sorted(getattr(self.ontology, section).keys() & set(names)):
                yield (section, name), f'Tactful uses the name "{name}" itself. Choose another.'

    def _rule_names(self, general: set[str]) -> dict[str, Collection[str]]:
        ontology, wording = self.ontology, self.wording
        subjects = {*ontology.subjects, *ontology.slots}
        return {
            "believes": ontology.beliefs,
            **dict.fromkeys(("insists", "flexible_on", "fix"), subjects),
            **dict.fromkeys(("known", "any", "value", "skip"), ontology.slots),
            "act": (*ACTS, *CONCLUDED_ACTS),
            "task": ontology.tasks,
            "stage": get_args(Stage),
            "prefer": ontology.catalog.rankings if ontology.catalog else (),
            "say": [
                k for k, text in ontology.wording.items() if wording.needs(text, general) <= general
            ],
            "hand_off": ("",),
        }
