"""The files behind the paths that a user names: folders walked, archives opened."""

import gzip
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tactful import files
from tactful.errors import TactfulError

MAX_FILES = 500_000
CHUNK = 1 << 20


@dataclass(frozen=True)
class Source:
    # For an archive's member, the archive's path followed by the member's.
    path: Path
    load: Callable[[], bytes]
    # Named by the user, as opposed to found in a folder or an archive.
    named: bool

    @property
    def suffix(self) -> str:
        return Path(self.path.name.lower().removesuffix(".gz")).suffix

    def read(self) -> bytes:
        content = self.load()
        return _gunzip(content, self.path) if self.path.suffix.lower() == ".gz" else content


def sources_under(path: Path) -> list[Source]:
    """Every file at or below a path, in natural order. Hidden files are nobody's transcripts."""
    if not path.is_dir():
        return list(_open(path, named=True))
    found: list[Source] = []
    for child in path.rglob("*"):
        if child.is_file() and not _hidden(child.relative_to(path)):
            found += _open(child, named=False)
            _check_count(len(found), path)
    return sorted(found, key=lambda source: _natural(source.path))


def _open(path: Path, *, named: bool) -> Iterator[Source]:
    if path.suffix.lower() != ".zip":
        yield Source(path, partial(files.read_bytes, path), named)
        return
    try:
        archive = zipfile.ZipFile(io.BytesIO(files.read_bytes(path)))
    except zipfile.BadZipFile:
        raise _damaged(path) from None
    files.check_expansion(archive, path)
    members = [name for name in archive.namelist() if name[-1:] != "/" and not _hidden(Path(name))]
    _check_count(len(members), path)
    for name in sorted(members, key=_natural):
        yield Source(path / name.lstrip("/"), partial(_unzip, archive, name, path), named=False)


def _unzip(archive: zipfile.ZipFile, name: str, path: Path) -> bytes:
    try:
        return archive.read(name)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise _damaged(path) from None


def _gunzip(content: bytes, path: Path) -> bytes:
    expanded = io.BytesIO()
    try:
        with gzip.open(io.BytesIO(content)) as file:
            while chunk := file.read(CHUNK):
                expanded.write(chunk)
                files.check_size(expanded.tell(), path)
    except (OSError, EOFError, zlib.error):
        raise _damaged(path) from None
    return expanded.getvalue()


def _hidden(relative: Path) -> bool:
    # "~$" is Excel's lock on an open workbook.
    return any(part != ".." and part.startswith((".", "__MACOSX", "~$")) for part in relative.parts)


def _natural(path: Path | str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(path))


def _check_count(count: int, path: Path) -> None:
    if count > MAX_FILES:
        raise TactfulError(f"holds more than {MAX_FILES:,} files. Use part of it.", path=path)


def _damaged(path: Path) -> TactfulError:
    return TactfulError(
        "is damaged or needs a password. Unpack it yourself and pass what is inside.", path=path
    )
