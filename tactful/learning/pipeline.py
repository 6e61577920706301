"""The steps of `tactful learn`, in order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from tactful.corpus.dialogs import Corpus
from tactful.errors import TactfulError
from tactful.files import read_bytes
from tactful.flow.flow import save_flows
from tactful.language.encoder import shared_encoder
from tactful.learning.chats import TAG, mask_dialogs
from tactful.learning.customer import customer_acts, encoded
from tactful.learning.details import SECRET
from tactful.learning.draft import Draft, Plan, draft_tasks
from tactful.learning.facts import draft_facts, read_faq
from tactful.learning.flows import Fitted, fit_flows
from tactful.learning.folder import ONTOLOGY, STATE_EDITS, STATE_MODEL, Folder, template
from tactful.learning.mapping import map_to
from tactful.learning.names import identifier
from tactful.learning.ontology_text import ontology_text, with_facts
from tactful.learning.progress import Progress
from tactful.learning.states import find_states
from tactful.learning.topics import group_by_task
from tactful.ontology import json_schema
from tactful.ontology.loading import load_ontology
from tactful.ontology.schema import Ontology
from tactful.report.content import Agreement, Content, Task
from tactful.report.writing import PAGE, write_report
from tactful.states import Method, StateModel

LATEST_DRAFT = "learning/ontology.draft.yml"
STORIES = "tests/test_learned_stories.yml"
_FLOW = "data/learned/flow.json"
_STARTING_FILES = {
    "config.yml": "config.yml",
    "domain.yml": "domain.yml",
    "endpoints.yml": "endpoints.yml",
    "credentials.yml": "credentials.yml",
    ".gitignore": "gitignore",
    "actions/__init__.py": "actions.py",
    "rules/assistant.pl": "rules.pl",
    STATE_EDITS: "states.yml",
}


@dataclass(frozen=True)
class Learned:
    """What `learn` made."""

    folder: Path
    ontology: Ontology
    tasks: Sequence[Task]
    """Those that had conversations, largest first, each with its states, flow and agreement."""
    stories: int
    notes: Sequence[str]
    """What was left out, reinterpreted or kept."""

    @property
    def report(self) -> Path:
        return self.folder / PAGE

    @property
    def agreement(self) -> Agreement | None:
        """Over all tasks. None if they had too few conversations to hold any out."""
        scores = [(a.agreed, a.moves, a.dialogs) for t in self.tasks if (a := t.agreement)]
        return Agreement(*map(sum, zip(*scores, strict=True))) if scores else None


def build_project(
    corpus: Corpus,
    folder: Folder,
    *,
    sources: Sequence[str],
    ontology_file: Path | None,
    faq: Path | None,
    states: int | None,
    method: Method,
    seed: int,
    progress: Progress,
) -> Learned:
    authors_file = _authors_ontology(folder, ontology_file)
    authors = load_ontology(authors_file) if authors_file else None
    imported = read_faq(faq) if faq else {}
    _check_both_speak(corpus)
    encoder = shared_encoder()
    chats = mask_dialogs(corpus.dialogs, progress)
    found = find_states(
        chats, folder.root, count=states, method=method, seed=seed, progress=progress
    )
    records = [record for record in found.records if record.chat.opening is not None]
    texts = [TAG.sub("", record.chat.opening_text) for record in records]
    vectors = dict(encoded(texts, encoder, "Finding tasks", progress))
    openings = np.array([vectors[text] for text in texts])
    draft = draft_tasks(records, group_by_task(records, openings, seed), openings)
    drafted = ontology_text(draft, draft_facts(records, encoder))
    acts = customer_acts(records, encoder, progress)
    with TemporaryDirectory() as name:
        # Everything is made here first, so that a failure leaves the project as it was.
        staging = Path(name)
        text = authors_file.read_text(encoding="utf-8-sig") if authors_file else drafted
        (staging / ONTOLOGY).write_text(with_facts(text, imported), encoding="utf-8")
        ontology = load_ontology(staging / ONTOLOGY)
        plan = draft.plan
        if authors:
            plan = map_to(ontology, draft, dict(zip(records, openings, strict=True)), encoder)
        fitted = fit_flows(ontology, plan, acts, seed, progress)
        notes = [*map(str, corpus.notes), *_notes(draft, plan, len(chats))]
        progress("Writing", 0, 1)
        messages = sum(len(dialog.utterances) for dialog in corpus.dialogs)
        # The report gets shared, so it names files without their folders.
        told = [str(replace(note, first=Path(note.first).name)) for note in corpus.notes]
        content = Content(fitted.tasks, len(chats), messages, sources, told + notes[len(told) :])
        write_report(content, staging)
        result = (staging / ONTOLOGY).read_bytes()
        if authors_file != folder.root / ONTOLOGY or result.decode() != text:
            _write_ontology(folder, result, authored=bool(authors or imported))
        _install(folder, staging, fitted, found.model)
    if authors_file and authors:
        folder.replace(LATEST_DRAFT, drafted.partition("\n")[2])
        _copy_catalog(authors, authors_file, folder)
    for target, source in _STARTING_FILES.items():
        assistant_id = identifier(next(iter(ontology.tasks))).replace("_", "-")
        folder.add(target, template(source, assistant_id=assistant_id, drafted=not authors))
    progress("Writing", 1, 1)
    if authors_file == folder.root / ONTOLOGY:
        notes.append(f"Kept your {ONTOLOGY}. A fresh draft to copy from is in {LATEST_DRAFT}")
    notes += [f"Kept your {name}. Delete it to have it written afresh" for name in folder.kept]
    ontology = load_ontology(folder.root / ONTOLOGY)
    return Learned(folder.root, ontology, fitted.tasks, len(fitted.stories), notes)


def _authors_ontology(folder: Folder, named: Path | None) -> Path | None:
    own = folder.root / ONTOLOGY
    if named is None or (own.is_file() and named.is_file() and own.samefile(named)):
        return own if named or folder.is_authors(ONTOLOGY) else None
    if folder.is_edited(ONTOLOGY) and read_bytes(named) != read_bytes(own):
        raise TactfulError(
            f"has your edits, which {named} would replace. Leave out --ontology to keep them, or "
            "delete this file.",
            path=own,
        )
    return named


def _check_both_speak(corpus: Corpus) -> None:
    speakers = [{each.speaker for each in dialog.utterances} for dialog in corpus.dialogs]
    if not any({"agent", "user"} <= each for each in speakers):
        heard = set().union(*speakers)
        silent = "agent" if "agent" not in heard else "user" if "user" not in heard else None
        raise TactfulError(
            f"No message is from {'an agent' if silent == 'agent' else 'a customer'}, and learning "
            f"needs both sides. Check the speaker column, or name them with --{silent} NAME."
            if silent
            else "No conversation has both an agent and a customer. Name the column that says "
            "which conversation a message belongs to, with --dialog-column."
        )


def _notes(draft: Draft, plan: Plan, dialogs: int) -> list[str]:
    notes = []
    if left_out := dialogs - sum(map(len, plan.records.values())):
        notes.append(f"Conversations with no customer, or that fit no task: {left_out:,}")
    if SECRET.name in draft.asked and SECRET.name not in plan.slot_of:
        notes.append("Questions for passwords, PINs and card numbers left out of the assistant")
    return notes


def _write_ontology(folder: Folder, content: bytes, *, authored: bool) -> None:
    if folder.is_edited(ONTOLOGY):
        # Only imported facts were added, so it still counts as edited.
        folder.write(ONTOLOGY, content)
    else:
        folder.replace(ONTOLOGY, content, authors=authored)


def _install(folder: Folder, staging: Path, fitted: Fitted, model: StateModel) -> None:
    (staging / ONTOLOGY).unlink()
    for file in sorted(staging.iterdir()):
        folder.replace(file.name, file.read_bytes())
    save_flows(fitted.flows, staging / "flow")
    folder.update(_FLOW, (staging / "flow").read_bytes())
    model.save(staging / "model")
    folder.replace(STATE_MODEL, (staging / "model").read_bytes())
    folder.replace(json_schema.FILE_NAME, json_schema.schema_text())
    folder.update(STORIES, fitted.stories_text())


def _copy_catalog(ontology: Ontology, ontology_file: Path, folder: Folder) -> None:
    source = Path(ontology.catalog.source) if ontology.catalog else None
    if source and not source.is_absolute() and ".." not in source.parts:
        beside = ontology_file.parent / source
        if beside.is_file() and not (folder.root / source).exists():
            folder.replace(source.as_posix(), read_bytes(beside))
