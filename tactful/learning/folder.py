"""The folder that `tactful learn` writes, which never loses an author's edit."""

import hashlib
import json
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template

from tactful.errors import TactfulError

FORMAT = 1
ONTOLOGY = "ontology.yml"
STATE_EDITS = "learning/states.yml"
STATE_MODEL = "learning/states.npz"
_AUTHORS = "author:"
_MANIFEST = "learning/manifest.json"
# An empty folder may have been given these by Git or a file manager.
_INCIDENTAL = (".git", ".DS_Store")


def template(name: str, **variables: Any) -> str:
    source = (Path(__file__).parent / "templates" / f"{name}.jinja").read_text(encoding="utf-8")
    text: str = Template(source, undefined=StrictUndefined).render(variables)
    return text.rstrip("\n") + "\n"


class Folder:
    """Remembers a digest of each file that it wrote, and so knows which were edited since."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.kept: list[str] = []
        self._written: dict[str, str] = {}
        if (root / _MANIFEST).is_file():
            self._written = _read_manifest(root / _MANIFEST)
        elif root.exists() and not root.is_dir():
            raise TactfulError("is a file. Give --out a new or empty folder.", path=root)
        elif root.exists() and any(each.name not in _INCIDENTAL for each in root.iterdir()):
            raise TactfulError(
                "is not empty, and `tactful learn` did not make it. Give --out a new or empty "
                "folder. To build on an ontology.yml of your own, name it with --ontology.",
                path=root,
            )

    def is_edited(self, name: str) -> bool:
        path = self.root / name
        written = self._written.get(name, "").removeprefix(_AUTHORS)
        return path.is_file() and _digest(path.read_bytes()) != written

    def is_authors(self, name: str) -> bool:
        """Whether it was edited, or written with something of the author's in it."""
        was_given = self._written.get(name, "").startswith(_AUTHORS)
        return self.is_edited(name) or (was_given and (self.root / name).is_file())

    def add(self, name: str, content: str | bytes) -> None:
        """A starting point: written once, and not brought back if the author deletes it."""
        if name not in self._written:
            self.update(name, content)

    def update(self, name: str, content: str | bytes) -> None:
        """Replace a file, unless the author has edited it."""
        if self.is_edited(name):
            self.kept.append(name)
        else:
            self.replace(name, content)

    def replace(self, name: str, content: str | bytes, *, authors: bool = False) -> None:
        data = content.encode() if isinstance(content, str) else content
        self._written[name] = _AUTHORS * authors + _digest(data)
        manifest = {"format": FORMAT, "written": dict(sorted(self._written.items()))}
        # The manifest first, so that a run that is cut short leaves a folder known to be ours.
        self.write(_MANIFEST, (json.dumps(manifest, indent=2) + "\n").encode())
        self.write(name, data)

    def write(self, name: str, data: bytes) -> None:
        path = self.root / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = path.with_name(f".{path.name}.partial")
            partial.write_bytes(data)
            partial.replace(path)
        except OSError as error:
            raise TactfulError(f"cannot be written: {error.strerror}.", path=path) from None


def _digest(content: bytes) -> str:
    # Git may change line ends on checkout, which is no edit.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _read_manifest(path: Path) -> dict[str, str]:
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] == FORMAT:
            return dict(manifest["written"])
    except (OSError, ValueError, LookupError, TypeError):
        raise TactfulError(
            "is damaged. Restore it, or learn into a new folder.", path=path
        ) from None
    raise TactfulError(
        f"has format {manifest['format']}, and this Tactful reads format {FORMAT}. "
        "Upgrade Tactful.",
        path=path,
    )
