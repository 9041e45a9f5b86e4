"""The `scopelens` command. Commands import the library when they run, so `--help` is instant."""

import os
import sys

import click

from scopelens.cli import analyse, carbon, copy, develop, find, manage, serve
from scopelens.cli.options import library_options
from scopelens.errors import ScopelensError, UsageError


class Commands(click.Group):
    """Turns the failures that users can act on into one line and an exit status."""

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click ends quietly, as `| head` expects.
        except (ScopelensError, OSError) as error:
            failure = click.ClickException(str(error))
            failure.exit_code = 2 if isinstance(error, UsageError) else 1  # type: ignore[misc, unused-ignore]
            raise failure from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="scopelens")
@library_options
def cli() -> None:
    """Search, compare and benchmark companies' sustainability reports. Every result cites its page.

    New here? Try `scopelens demo`, or `scopelens add FOLDER` and then `scopelens search "scope 3 targets"`.
    """


for module in (manage, copy, find, carbon, analyse, serve, develop):
    for command in vars(module).values():
        if isinstance(command, click.Command):
            cli.add_command(command)


def main() -> None:
    """Run the command line."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    # Reports hold characters that a redirected stream's legacy encoding lacks.
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    cli()
