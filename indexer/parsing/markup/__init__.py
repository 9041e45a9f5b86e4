"""Reads HTML and XHTML reports. Nothing that they link to is ever loaded."""
