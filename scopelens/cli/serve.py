"""Commands that open the workbench."""

import tempfile
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import platformdirs

from scopelens.cli.manage import progress_bar
from scopelens.cli.options import library_options, open_library, shared, together
from scopelens.cli.output import say

if TYPE_CHECKING:
    from scopelens.library import Library


def server_options[F: Callable[..., Any]](command: F) -> F:
    """Where and how the workbench is served."""
    return together(
        click.option(
            "--host", default="127.0.0.1", show_default=True, help="Beyond loopback it needs a login."
        ),
        click.option("--port", type=click.IntRange(0, 65535), help="Default: the first free one from 8501."),
        click.option("--read-only", is_flag=True, help="Allow no uploads, corrections or marks."),
        click.option("--no-browser", is_flag=True, help="Only print the address."),
    )(command)  # type: ignore[no-any-return, unused-ignore]


@click.command()
@server_options
@library_options
def ui(**server: Any) -> None:
    """Open the workbench in your browser. Set SCOPELENS_PASSWORD to ask visitors for a password."""
    _serve(open_library(), **server)


@click.command()
@click.option("--no-ui", is_flag=True, help="Only build the demo library.")
@server_options
@library_options
def demo(no_ui: bool, **server: Any) -> None:
    """Index fictional sample reports in a library of their own, and open the workbench on it.

    That library lies beside your default one, unless --library names another. $SCOPELENS_LIBRARY is not used.
    """
    from scopelens.library import Library

    location = shared("library") or platformdirs.user_data_path("scopelens") / "demo"
    with Library.open(location, shared("model")) as library:
        _add_samples(library)
        say(f"The demo library is ready: {len(library.reports())} reports. Use it with --library {location}")
        if not no_ui:
            _serve(library, **server)


def _add_samples(library: Library) -> None:
    from scopelens.demo.samples import write_samples
    from scopelens.search.export import to_csv

    if library.store.model() not in (None, library.model.fingerprint):
        with progress_bar("Updating the samples") as progress:
            library.reindex(progress)
    with tempfile.TemporaryDirectory() as folder, progress_bar("Adding samples") as progress:
        samples = write_samples(Path(folder))
        rows = [
            {"file": s.path.name, "company": s.company, "year": s.year, "sector": s.sector} for s in samples
        ]
        manifest = Path(folder, "manifest.csv")
        manifest.write_text(to_csv(rows), "utf-8", newline="")
        for outcome in library.add([sample.path for sample in samples], manifest=manifest, progress=progress):
            if outcome.error:
                raise click.ClickException(f"{outcome.file}: {outcome.error}")


def _serve(library: Library, host: str, port: int | None, read_only: bool, no_browser: bool) -> None:
    from scopelens.ui.launch import serve

    def announce(address: str) -> None:
        say(f"The workbench is at {address} (Ctrl+C stops it).")
        if not no_browser:
            # A terminal browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(library, host, port, read_only, announce)
