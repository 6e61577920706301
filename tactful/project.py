"""Where an assistant's files are, and what they hold."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tactful.errors import TactfulError
from tactful.flow.flow import Flow, load_flows
from tactful.ontology.loading import load_ontology
from tactful.ontology.schema import Ontology

if TYPE_CHECKING:
    from tactful.catalog.store import Catalog


class Project:
    def __init__(self, root: Path | str = ".") -> None:
        self.root = Path(root)
        self.ontology_file = self.root / "ontology.yml"
        self.flow_file = self.root / "data" / "learned" / "flow.json"
        if not self.ontology_file.is_file():
            raise TactfulError(
                f"{self.root.resolve()} is not an assistant's folder: it has no ontology.yml. "
                "Go to one, or name it with --project."
            )

    @cached_property
    def ontology(self) -> Ontology:
        return load_ontology(self.ontology_file)

    @cached_property
    def catalog(self) -> "Catalog | None":
        from tactful.catalog.store import Catalog  # only an ontology with a catalog pays for it

        return Catalog(self.ontology, self.root) if self.ontology.catalog else None

    @cached_property
    def vocabulary(self) -> dict[str, list[str]]:
        return self.catalog.vocabulary if self.catalog else {}

    @cached_property
    def flows(self) -> dict[str, Flow]:
        """One for each task. A task that has none asks its questions in the ontology's order."""
        learned = load_flows(self.flow_file) if self.flow_file.exists() else {}
        return {task: learned.get(task) or Flow.blank() for task in self.ontology.tasks}

    @property
    def rule_files(self) -> list[Path]:
        files = (self.root / "rules").rglob("*.[pP][lL]")
        # Editors and archivers leave hidden copies beside a file.
        return sorted(file for file in files if not file.name.startswith("."))


_opened: ContextVar[Project | None] = ContextVar("opened_project", default=None)


def current_project() -> Project:
    """For Rasa's components, which are built from a config file and cannot be passed one."""
    return _opened.get() or Project()


@contextmanager
def working_in(project: Project) -> Iterator[None]:
    token = _opened.set(project)
    try:
        yield
    finally:
        _opened.reset(token)
