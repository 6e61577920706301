"""Write a report's files."""

from pathlib import Path

from tactful.report.content import Content

PAGE = "report.html"
GRAPH = "flow.dot"


def write_report(content: Content, folder: Path) -> Path:
    """Write report.html and flow.dot into the folder, and return the page's path."""
    (folder / GRAPH).write_text("digraph flow {}\n", encoding="utf-8")
    (folder / PAGE).write_text(f"<p>{content.dialogs} conversations</p>\n", encoding="utf-8")
    return folder / PAGE
