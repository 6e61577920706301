"""Tactful from Python: the steps of `tactful learn` and `tactful tag`. See docs/python.md."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from tactful.corpus.dialogs import Corpus, Dialog, Utterance
from tactful.corpus.reading import ReadOptions, read_transcripts
from tactful.errors import TactfulError
from tactful.learning.chats import mask_dialogs
from tactful.learning.folder import Folder
from tactful.learning.pipeline import Learned, build_project
from tactful.learning.progress import Progress, progress_bars, silent
from tactful.learning.states import assign_states, find_states
from tactful.learning.tagging import Tag, tag_records
from tactful.project import Project
from tactful.states import Method

__all__ = [
    "Corpus",
    "Dialog",
    "Learned",
    "Progress",
    "ReadOptions",
    "TactfulError",
    "Tag",
    "Utterance",
    "learn",
    "progress_bars",
    "read_transcripts",
    "tag",
]

Transcripts = Corpus | Path | str | Iterable[Path | str]


def learn(
    transcripts: Transcripts,
    out: Path | str,
    *,
    options: ReadOptions | None = None,
    ontology: Path | str | None = None,
    faq: Path | str | None = None,
    states: int | None = None,
    method: Method = "context",
    seed: int = 0,
    progress: Progress = silent,
) -> Learned:
    """Write an assistant and its report into `out`, keeping any edits made there."""
    folder = Folder(Path(out))
    corpus, paths = _read(transcripts, options, progress)
    return build_project(
        corpus,
        folder,
        sources=[path.resolve().name for path in paths],
        ontology_file=Path(ontology) if ontology else None,
        faq=Path(faq) if faq else None,
        states=states,
        method=method,
        seed=seed,
        progress=progress,
    )


def tag(
    transcripts: Transcripts,
    *,
    options: ReadOptions | None = None,
    project: Path | str | None = None,
    states: int | None = None,
    method: Method = "context",
    mask: bool = False,
    seed: int = 0,
    progress: Progress = silent,
) -> Iterator[Tag]:
    """One tag for each utterance, in input order, with a project's states or newly found ones."""
    if project and states:
        raise TactfulError("A project has its states already. Leave out --states or --project.")
    ontology = Project(project).ontology if project else None
    corpus, _ = _read(transcripts, options, progress)
    chats = mask_dialogs(corpus.dialogs, progress)
    if project:
        records = assign_states(chats, Path(project), progress).records
    else:
        found = find_states(chats, None, count=states, method=method, seed=seed, progress=progress)
        records = found.records
    return tag_records(corpus, records, ontology, mask=mask, progress=progress)


def _read(
    transcripts: Transcripts, options: ReadOptions | None, progress: Progress
) -> tuple[Corpus, list[Path]]:
    if isinstance(transcripts, Corpus):
        return transcripts, []
    named = [transcripts] if isinstance(transcripts, Path | str) else transcripts
    paths = [Path(each) for each in named]
    progress("Reading", 0, 1)
    corpus = read_transcripts(paths, options)
    progress("Reading", 1, 1)
    return corpus, paths
