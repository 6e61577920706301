"""`tactful check`: find mistakes without training."""

from pathlib import Path

import typer

from tactful.cli.options import ProjectOption


def check(project: ProjectOption = Path()) -> None:
    """Validate the ontology, catalog, rules, flow and installation."""
    from tactful.dialogue.audit import audit
    from tactful.project import Project

    for finding in audit(Project(project)):
        typer.echo(finding)
