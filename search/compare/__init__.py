"""Peers side by side: targets, emission series, progress and changes."""
