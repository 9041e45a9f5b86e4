"""The command that moves, backs up and restores a library."""

import click

from scopelens.cli.manage import progress_bar
from scopelens.cli.output import say


@click.command()
@click.argument("source")
@click.argument("target")
def copy(source: str, target: str) -> None:
    """Copy the library SOURCE into TARGET, to move, back up or restore it.

    Each is a folder or a cluster's URL. Nothing is encoded again, and nothing is deleted from TARGET.
    """
    from scopelens.library import Library

    if not (source and target):
        raise click.UsageError("SOURCE and TARGET must each name a library")
    with Library.open(source) as library, progress_bar("Copying") as progress:
        outcomes = library.copy_to(target, progress)
    for outcome in outcomes:
        if outcome.error:
            say(f"{outcome.file}: {outcome.error}")
    added = sum(outcome.status == "added" for outcome in outcomes)
    click.echo(f"{added:,} copied, {len(outcomes) - added:,} already there.")
