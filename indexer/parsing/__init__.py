"""Report files into pages and typed segments."""
