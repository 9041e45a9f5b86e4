"""What a visitor chose on a page, and what the page shows and exports for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from starlette.datastructures import QueryParams

from scopelens.library import Library
from scopelens.search import export

Sheets = Mapping[str, Sequence[object]]
# A screenful and some more. The rest follows when the visitor scrolls there.
ROWS_AT_FIRST = 25
RESULTS_REMEMBERED = 40


@dataclass(frozen=True, slots=True)
class Choice:
    """A page's filters, with the view and the parts that the visitor opened. It comes from the browser."""

    given: QueryParams

    def one(self, name: str) -> str | None:
        """A single value; None while it is empty."""
        return self.given.get(name, "").strip() or None

    def several(self, *names: str) -> dict[str, Any]:
        """These filters as `Library` takes them."""
        return {name: tuple(self.given.getlist(name)) or None for name in names}

    def view(self, views: Sequence[str]) -> str:
        """The chosen one of a page's views, or else its first. Older bookmarks call it `show`."""
        view = self.one("view") or self.one("show") or ""
        return view if view in views else views[0]

    @property
    def opened(self) -> set[str]:
        """The parts that the visitor asked to see more of."""
        return set(self.given.getlist("open"))

    def first[T](self, results: Sequence[T], count: int = ROWS_AT_FIRST) -> Sequence[T]:
        """The first results, or all once the visitor has asked for them."""
        return results if "all" in self.opened else results[:count]

    def remembered[T](self, library: Library, call: Callable[..., T], /, **arguments: Any) -> T:
        """The call's result, kept for this visit's next click and exports until the library changes."""

        def for_visit(_visit: str | None, **given: Any) -> T:
            return call(**given)

        cached = library.shelf.cached(("shown", call), lambda: lru_cache(RESULTS_REMEMBERED)(for_visit))
        return cached(self.one("visit"), **arguments)


class Download(NamedTuple):
    """A file that is made only when its button is pressed."""

    label: str
    file: str
    content: Callable[[], bytes]


@dataclass(frozen=True, slots=True)
class Result:
    """A template with its values, below a bar with the views, a summary and the downloads."""

    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    headline: str = ""
    detail: str = ""
    views: Sequence[str] = ()
    downloads: Sequence[Download] = ()


def nothing(title: str, detail: str, tone: str = "empty") -> Result:
    """A message in place of results."""
    return Result("notice", {"title": title, "detail": detail, "tone": tone})


def csv_and_excel(name: str, rows: Sequence[object], sheets: Callable[[], Sheets]) -> list[Download]:
    """The two usual downloads."""
    return [
        # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
        Download("CSV", f"{name}.csv", lambda: export.to_csv(rows).encode("utf-8-sig")),
        Download("Excel", f"{name}.xlsx", lambda: export.to_excel(sheets())),
    ]
