"""`tactful tag`."""

import json
from pathlib import Path
from typing import Annotated, Any, cast

import typer

from tactful.cli.transcripts import Method, Seed, States, Transcripts, with_read_options
from tactful.corpus.options import ReadOptions


@with_read_options
def tag(
    transcripts: Transcripts,
    *,
    project: Annotated[
        Path | None, typer.Option(help="Use this assistant's states. Default: find them afresh.")
    ] = None,
    mask: Annotated[
        bool, typer.Option("--mask", help="Hide personal details in the text.")
    ] = False,
    states: States = None,
    method: Method = "context",
    seed: Seed = 0,
    options: ReadOptions,
) -> None:
    """Print each utterance with its state, act, tactics and beliefs, as JSON Lines."""
    from tactful import api

    corpus = api.read_transcripts(transcripts, options)
    for note in corpus.notes:
        typer.echo(f"{note}.", err=True)
    with api.progress_bars() as progress:
        tags = api.tag(
            corpus,
            project=project,
            states=states,
            method=cast(Any, method),
            mask=mask,
            seed=seed,
            progress=progress,
        )
    for each in tags:
        print(json.dumps(vars(each)))
