"""Errors whose message is one line, written for the user."""


class ScopelensError(Exception):
    """A failure whose cause the user can act on."""


class UsageError(ScopelensError, ValueError):
    """An argument that cannot be right, such as an unknown requirement."""


class UnreadableReportError(ScopelensError):
    """A file that cannot be read as a report."""


class LibraryError(ScopelensError):
    """A library that cannot be opened, read or written."""


class ModelError(ScopelensError):
    """A model that is missing, damaged or not the library's."""
