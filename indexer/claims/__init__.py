"""Where a company says that it reports each requirement: content indexes and printed codes."""
