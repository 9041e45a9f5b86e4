"""What all visitors of one server share."""

from contextlib import suppress
from typing import Self

from scopelens.errors import ScopelensError, UsageError
from scopelens.library import Library
from scopelens.ui.rendering import compile_templates
from scopelens.ui.uploads import Uploads


class Workbench:
    """A library, whether it may be changed, and the uploads on their way into it."""

    def __init__(self, library: Library, read_only: bool = False, logout_path: str | None = None) -> None:
        self.library, self.read_only, self.logout_path = library, read_only, logout_path
        self.uploads = Uploads(library)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.uploads.close()

    def check_writable(self) -> None:
        """Refuse a change in read-only mode. A visitor's browser can send what no button offers."""
        if self.read_only:
            raise UsageError("this workbench is read-only")

    def warm_up(self) -> None:
        """Load the templates, the model and the indexes before the first visitor needs them."""
        compile_templates()
        with suppress(ScopelensError):  # Their search meets the same problem, and shows it.
            self.library.search("emissions")
            self.library.targets()
