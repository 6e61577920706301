"""Merges the ontology into a Rasa project, so that nothing is declared twice."""

from functools import cached_property
from pathlib import Path

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.core.training_data.structures import STORY_START, Checkpoint, RuleStep, StoryGraph
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from tactful.dialogue.names import APOLOGY
from tactful.language.extraction.extractor import KINDS
from tactful.ontology.schema import Ontology
from tactful.project import Project
from tactful.server.declarations import domain_of, examples_of

from .mistakes import as_rasa_error


class OntologyImporter(RasaFileImporter):
    @cached_property
    def _ontology(self) -> Ontology:
        with as_rasa_error():
            return Project(Path(self.config_file or ".").parent).ontology

    @cached_property
    def _domain(self) -> Domain:
        ours = Domain.from_dict(domain_of(self._ontology, KINDS))
        if not self._domain_path or not Path(self._domain_path).exists():
            return ours
        # Not the parent's loader, which only warns about a broken file and drops it.
        return ours.merge(Domain.load(self._domain_path), override=True)

    def get_domain(self) -> Domain:
        return self._domain

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        authored = super().get_nlu_data(language)
        taken = {str(example.get("text")).casefold() for example in authored.intent_examples}
        ours = {
            text.casefold(): Message.build(text, intent)
            for intent, texts in examples_of(self._ontology).items()
            for text in texts
            if text.casefold() not in taken
        }
        return authored.merge(TrainingData(list(ours.values())))

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        """With one rule of our own: Rasa trains no policy for a project that has none."""
        events = [
            ActionExecuted("..."),
            UserUttered(intent={"name": "nlu_fallback"}),
            ActionExecuted(APOLOGY),
        ]
        fallback = StoryGraph(
            [RuleStep("Fallback", [Checkpoint(STORY_START)], events=list(events))]
        )
        return super().get_stories(exclusion_percentage).merge(fallback)
