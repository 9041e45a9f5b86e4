"""Search, compare and benchmark companies' sustainability reports.

The public names load on first use, so that `scopelens --help` and the worker processes start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scopelens.errors import ScopelensError as ScopelensError
    from scopelens.indexer.carbon.targets.text import extract_targets as extract_targets
    from scopelens.library import Library as Library
    from scopelens.records.emission import Emission as Emission
    from scopelens.records.hit import Hit as Hit
    from scopelens.records.report import Report as Report
    from scopelens.records.target import Target as Target
    from scopelens.search.export import to_dataframe as to_dataframe
    from scopelens.texts import classify as classify

_MODULES = {
    "Emission": "records.emission",
    "Hit": "records.hit",
    "Library": "library",
    "Report": "records.report",
    "ScopelensError": "errors",
    "Target": "records.target",
    "classify": "texts",
    "extract_targets": "indexer.carbon.targets.text",
    "to_dataframe": "search.export",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'scopelens' has no attribute {name!r}")
    return getattr(import_module(f"scopelens.{_MODULES[name]}"), name)
