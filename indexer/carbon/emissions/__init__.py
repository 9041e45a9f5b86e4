"""Scope 1, 2 and 3 figures from tables, charts and sentences."""
