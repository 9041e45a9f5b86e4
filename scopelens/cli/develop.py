"""Commands that train and measure. They need the `train` and `eval` extras."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple
from operator import attrgetter
from pathlib import Path
from typing import Any

import click

from scopelens.cli.options import FILE, FOLDER, output_options
from scopelens.cli.output import say, show, table
from scopelens.errors import ScopelensError
from scopelens.eval.suites import DEFAULT, GROUPS, SUITES, measure
from scopelens.training.settings import Settings


@contextmanager
def _with_extra(extra: str) -> Iterator[None]:
    """Show the progress log, and name the extra if a package is missing."""
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("scopelens").setLevel(logging.INFO)
    try:
        yield
    except ModuleNotFoundError as error:
        raise ScopelensError(
            f'this needs {error.name}: in the checkout, run pip install ".[{extra}]"'
        ) from error


@click.command(context_settings={"show_default": True})
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The new model's folder.",
)
@click.option("--data", type=FOLDER, help="The folder of real reports and public labels.")
@click.option("--labels", type=FILE, help="Your own CSV, with the columns text and requirements.")
@click.option("--base-model", default=Settings.base_model, help="A sentence-transformers model or folder.")
@click.option("--tokens", type=click.IntRange(1), default=Settings.tokens, help="The budget for fine-tuning.")
@click.option(
    "--rounds", type=click.IntRange(1), default=Settings.rounds, help="Validations and checkpoints."
)
@click.option("--learning-rate", type=float, default=Settings.learning_rate, help="The encoder's peak rate.")
@click.option("--seed", default=Settings.seed, help="Fixes sampling and initialisation.")
@click.option("--weighted-sampling/--uniform-sampling", default=True, help="How examples are drawn.")
@click.option("--grid", is_flag=True, help="Try two learning rates and two dropouts; keep the best.")
def train(output: Path, data: Path | None, labels: Path | None, grid: bool, **settings: Any) -> None:
    """Fine-tune the encoder with its heads. Run it again to resume."""
    if not (data or labels):
        raise click.UsageError("give --data, --labels or both")
    with _with_extra("train"):
        from scopelens.training import run

        run.train(output, data, labels, Settings(**settings), grid)
    say(f"Done. To use it in a library: scopelens reindex --model {output}")


@click.command("eval", epilog=f"Suites: {', '.join([*SUITES, *GROUPS])}. Default: {', '.join(DEFAULT)}.")
@click.argument("suites", nargs=-1, type=click.Choice([*SUITES, *GROUPS]), metavar="[SUITE]...")
@click.option("--data", required=True, type=FOLDER, help="The folder of real reports and answer keys.")
@click.option(
    "--cache",
    type=click.Path(file_okay=False, path_type=Path),
    default="build/eval",
    show_default=True,
    help="Keeps libraries and baseline vectors between runs.",
)
@click.option("--model", metavar="FOLDER", help="A model made by `scopelens train`.")
@output_options
def evaluate(suites: tuple[str, ...], data: Path, cache: Path, model: str | None) -> None:
    """Measure quality and speed, beside the plain stack and the papers' baselines."""
    figures = []
    with _with_extra("eval"):
        from scopelens.eval.bench import Bench

        for figure in measure(suites, Bench(data, cache, model)):
            logging.getLogger(__name__).info("%s, %s, %s: %.2f", *astuple(figure))
            figures.append(figure)
    columns = {"Task": attrgetter("task"), "System": attrgetter("system"), "Metric": attrgetter("metric")}
    show(figures, lambda: table(figures, {**columns, ">Value": lambda figure: f"{figure.value:,.1f}"}))
