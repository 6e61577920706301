"""Reading a user's file, within a size limit."""

from pathlib import Path
from zipfile import ZipFile

from tactful.errors import TactfulError

MAX_BYTES = 1_000_000_000


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            check_size(path.stat().st_size, path)
            # A pipe has no size until it is read.
            content = file.read() if path.is_file() else file.read(MAX_BYTES + 1)
    except OSError as error:
        raise TactfulError(
            f"cannot be read ({error.strerror}). Check the path.", path=path
        ) from None
    check_size(len(content), path)
    return content


def check_size(size: int, path: Path) -> None:
    if size > MAX_BYTES:
        raise TactfulError(
            f"holds more than {MAX_BYTES / 1e9:g} GB, the limit for one file. Split it, or use "
            "part of it.",
            path=path,
        )


def check_expansion(archive: ZipFile, path: Path) -> None:
    # zipfile never gives more of a member than its declared size.
    check_size(sum(member.file_size for member in archive.infolist()), path)


def decode(content: bytes, path: Path) -> str:
    """UTF-8 text, with any byte order mark removed and every line ended by a line feed."""
    if b"\0" in content:
        raise TactfulError(
            'is not UTF-8 text: it is binary, or UTF-16. Save it as UTF-8 ("CSV UTF-8" in Excel).',
            path=path,
        )
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise TactfulError(
            'is not UTF-8 text. Save it as UTF-8 ("CSV UTF-8" in Excel).',
            path=path,
            line=content.count(b"\n", 0, error.start) + 1,
        ) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
