"""Carbon targets from prose, lists and tables."""
