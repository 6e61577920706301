"""Write a report's files."""

from pathlib import Path

from tactful.errors import TactfulError
from tactful.report.chapter import Chapter
from tactful.report.content import Content
from tactful.report.dot import as_dot
from tactful.report.outcomes import Outcomes
from tactful.report.page import as_page

PAGE = "report.html"
GRAPH = "flow.dot"


def write_report(content: Content, folder: Path) -> Path:
    """Write report.html and flow.dot into the folder, and return the page's path."""
    outcomes = Outcomes.read(content.tasks)
    tasks = sorted(content.tasks, key=lambda task: (task.hands_off, -len(task.conversations)))
    chapters = [Chapter(number, task, outcomes) for number, task in enumerate(tasks, 1)]
    files = {PAGE: as_page(content, chapters, outcomes), GRAPH: as_dot(chapters)}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            # A JSON export can hold half of an emoji, which UTF-8 cannot.
            (folder / name).write_bytes(text.encode(errors="replace"))
    except OSError as error:
        raise TactfulError(f"cannot be written: {error.strerror}.", path=error.filename) from None
    return folder / PAGE
