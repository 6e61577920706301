"""`tactful learn`."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from tactful.cli.transcripts import Method, Seed, States, Transcripts, with_read_options
from tactful.corpus.options import ReadOptions

if TYPE_CHECKING:
    from tactful.api import Learned


@with_read_options
def learn(
    transcripts: Transcripts,
    *,
    out: Annotated[
        Path, typer.Option(help="A new or empty folder, or one that this command made.")
    ],
    ontology: Annotated[
        Path | None, typer.Option(help="Your own ontology.yml. Default: one is drafted.")
    ] = None,
    faq: Annotated[
        Path | None, typer.Option(help="A table with the columns question and answer.")
    ] = None,
    states: States = None,
    method: Method = "context",
    seed: Seed = 0,
    options: ReadOptions,
) -> None:
    """Turn transcripts into a working assistant and a report on their flow."""
    from tactful import api

    with api.progress_bars() as progress:
        learned = api.learn(
            transcripts,
            out,
            options=options,
            ontology=ontology,
            faq=faq,
            states=states,
            method=cast(Any, method),
            seed=seed,
            progress=progress,
        )
    for note in learned.notes:
        typer.echo(f"{note}.", err=True)
    typer.echo("\n".join(_summary(learned)))


def _summary(learned: "Learned") -> Iterator[str]:
    for task in learned.tasks:
        declared = learned.ontology.tasks[task.name]
        asks = ", ".join(" or ".join(group) for group in declared.required + declared.optional)
        does = "hands off" if task.hands_off else f"asks for {asks}" if asks else "takes a request"
        yield f"{task.name} ({len(task.conversations):,}): {does}"
    if score := learned.agreement:
        yield (
            f"\nIn {score.dialogs:,} held-out conversations the assistant makes {score.agreed:,} "
            f"of the agents' {score.moves:,} moves ({score.agreed / score.moves:.0%}). "
            f"Test stories: {learned.stories}."
        )
    if drafts := sum(not fact.approved for fact in learned.ontology.facts.values()):
        yield f"Drafted facts that wait for your approval: {drafts}."
    yield f"\nSee the flow:  {learned.report}"
    yield f"Talk to it:    tactful chat --project {shlex.quote(str(learned.folder))}"
    yield f"Correct it:    {learned.folder / 'ontology.yml'}"
