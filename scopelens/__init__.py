"""Search, compare and benchmark companies' sustainability reports."""
