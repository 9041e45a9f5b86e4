"""Commands that search, and teach the search."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from scopelens.cli.manage import EMPTY
from scopelens.cli.options import (
    checked_filters,
    filter_options,
    library_options,
    open_library,
    output_options,
)
from scopelens.cli.output import printable, say, show
from scopelens.records.hit import Hit
from scopelens.search.wording import describe_fact

if TYPE_CHECKING:
    from rich.console import RenderableType

FACTS_SHOWN = 6


@click.command()
@click.argument("query", nargs=-1)
@click.option("--requirement", "-r", help='Such as "GRI 305-1", esrs:E1-6, tcfd:metrics-b or dnk:13.')
@click.option("--top", type=click.IntRange(1), default=10, show_default=True, help="How many hits.")
@click.option("--per-company", type=click.IntRange(1), help="At most this many hits for each company.")
@click.option(
    "--kind",
    type=click.Choice(["footprint", "reduction", "target"]),
    multiple=True,
    help="Only such carbon statements.",
)
@click.option("--scope", type=click.IntRange(1, 3), multiple=True, help="Only passages on this scope.")
@click.option("--explain", is_flag=True, help="Show why each hit ranked, and its id for `mark`.")
@filter_options
@library_options
@output_options
def search(
    query: tuple[str, ...],
    requirement: str | None,
    top: int,
    per_company: int | None,
    kind: tuple[str, ...],
    scope: tuple[int, ...],
    explain: bool,
    **filters: object,
) -> None:
    """Find passages for QUERY, a requirement or both. Words in "quotes" must occur as they stand."""
    library, text = open_library(), " ".join(query)
    hits = library.search(
        text,
        requirement,
        top=top,
        per_company=per_company,
        kind=kind,
        scope=scope,
        **checked_filters(library, filters),
    )
    show(
        hits,
        lambda: readable_hits(hits, text, explain),
        "Nothing relevant found." if library.reports() else EMPTY,
    )


@click.command()
@click.argument("hit")
@click.argument("verdict", type=click.Choice(["relevant", "irrelevant", "clear"]))
@click.option("--query", help="The query of the search that found it.")
@click.option("--requirement", "-r", help="The requirement of the search that found it.")
@library_options
def mark(hit: str, verdict: str, query: str | None, requirement: str | None) -> None:
    """Mark a HIT of a search as relevant or not. `search --explain` shows its id."""
    open_library().mark(hit, {"relevant": True, "irrelevant": False}.get(verdict), query, requirement)


@click.command()
@library_options
def learn() -> None:
    """Retrain the requirement head on the marks, if that does no worse on held-back ones."""
    result = open_library().learn()
    if not result.held_back:
        say(f"Too few marks on requirement searches to learn from: {result.marks}.")
        return
    verdict = "The retrained head is in use." if result.replaced else "The old head stays."
    say(
        f"Log loss on {result.held_back} held-back marks: "
        f"{result.loss_before:.3f} before, {result.loss_after:.3f} after. {verdict}"
    )


def readable_hits(hits: Sequence[Hit], query: str, explain: bool = False) -> Iterator[RenderableType]:
    """Each hit with its source, the facts that it states, and the query's words marked."""
    from rich.padding import Padding
    from rich.text import Text

    from scopelens.search.highlighting import matched_spans

    for rank, hit in enumerate(hits, start=1):
        printed = f" (printed {hit.printed_page})" if hit.printed_page not in (None, str(hit.page)) else ""
        title = f"{rank}. {hit.company or 'Unknown company'} {hit.year or ''}"
        yield Text.assemble(
            (printable(title), "bold"), (printable(f"  {hit.file}, p. {hit.page}{printed}"), "cyan")
        )
        facts = [*map(describe_fact, hit.targets), *map(describe_fact, hit.emissions)]
        lines = [Text(printable(" > ".join(hit.headings[-2:])), "dim")] if hit.headings else []
        lines += [Text(printable(f"» {fact}"), "green") for fact in facts[:FACTS_SHOWN]]
        lines.append(Text(printable(hit.text)))
        for start, end in matched_spans(hit.text, query):
            lines[-1].stylize("bold yellow", start, end)
        if explain:
            reasons = ", ".join(f"{name} {value:+.1f}" for name, value in hit.why.items())
            lines.append(Text(f"{hit.id}  score {hit.score:.2f}: {reasons}", "dim"))
        yield Padding(Text("\n").join(lines), (0, 0, 1, 3), expand=False)
