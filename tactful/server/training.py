"""Train a project's Rasa model, unless the one on disk was made from exactly these inputs."""

import inspect
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from filelock import FileLock

from tactful.errors import TactfulError
from tactful.fingerprints import code_of, fingerprint
from tactful.project import Project, working_in
from tactful.server.declarations import domain_of, examples_of
from tactful.server.patches import leave_out_tensorflow
from tactful.yaml_source import YamlSource

_PREFIX = "tactful-"


def ensure_model(project: Project, on_training: Callable[[], None] = lambda: None) -> Path:
    root = project.root.resolve()
    entries = _entries(project)
    os.environ.setdefault("RASA_TELEMETRY_ENABLED", "false")
    leave_out_tensorflow([entry["name"] for entry in entries])
    if str(root) not in sys.path:
        sys.path.append(str(root))  # as Rasa does, for the project's own components and actions
    with rasa_mistakes(), working_in(project):
        model = root / "models" / f"{_PREFIX}{_inputs(project, entries)[:16]}.tar.gz"
        if not model.exists():
            try:
                model.parent.mkdir(exist_ok=True)
                (root / ".rasa").mkdir(exist_ok=True)
            except OSError as error:
                message = f"training cannot write here: {error.strerror}."
                raise TactfulError(message, path=error.filename) from None
            with FileLock(root / ".rasa" / "training.lock"):
                if not model.exists():
                    on_training()
                    _train(root, model)
    return model


@contextmanager
def rasa_mistakes() -> Iterator[None]:
    """Rasa's own errors about a project are the author's to fix, so need no traceback."""
    from rasa.engine.exceptions import GraphComponentException
    from rasa.shared.exceptions import RasaException

    try:
        yield
    except GraphComponentException as error:
        if not isinstance(error.__cause__, RasaException | TactfulError):
            raise
        raise TactfulError(str(error.__cause__)) from None
    except RasaException as error:
        raise TactfulError(str(error)) from None


def _entries(project: Project) -> list[dict[str, Any]]:
    source = YamlSource.read(project.root / "config.yml")
    entries = []
    for section in ("importers", "pipeline", "policies"):
        listed = source.data.get(section) if isinstance(source.data, dict) else None
        named = isinstance(listed, list) and all(
            isinstance(e, dict) and e.get("name") for e in listed
        )
        if not listed or not named:
            raise source.error((section,), f'"{section}" must be a list of `- name: ...` entries.')
        for index, entry in enumerate(listed):
            entries.append({**entry, "source": source, "location": (section, index)})
    return entries


def _inputs(project: Project, entries: list[dict[str, Any]]) -> str:
    root = project.root
    settings: list[Any] = [domain_of(project.ontology, ()), examples_of(project.ontology)]
    data = (
        file for file in (root / "data").rglob("*") if file.suffix in (".yml", ".yaml", ".json")
    )
    files = {root / "config.yml", *root.glob("domain.yml"), *data}
    for entry in entries:
        if "." in entry["name"]:
            try:
                component = resolve_name(entry["name"])
            except (ImportError, AttributeError) as error:
                message = f"cannot load {entry['name']}: {error}."
                raise entry["source"].error(entry["location"], message) from None
            files |= code_of(Path(inspect.getfile(component)))
            if hasattr(component, "fingerprint_addon"):
                settings.append(component.fingerprint_addon(entry))
    return fingerprint(settings, files)


def _train(root: Path, model: Path) -> None:
    from rasa.model_training import train

    # Finished elsewhere and then moved in, so that an interrupted run leaves no broken model.
    draft = root / ".rasa" / model.name
    data = [str(root / "data")] if (root / "data").is_dir() else []
    printed, previous = StringIO(), Path.cwd()
    os.chdir(root)  # Rasa keeps its cache in the current folder
    try:
        with redirect_stdout(printed), working_in(Project()):
            train("domain.yml", "config.yml", data, str(draft.parent), fixed_model_name=draft.name)
    except SystemExit:
        raise TactfulError(printed.getvalue().strip()) from None
    finally:
        os.chdir(previous)
    for outdated in model.parent.glob(f"{_PREFIX}*.tar.gz"):
        outdated.unlink()
    draft.rename(model)
