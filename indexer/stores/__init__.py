"""Where a library's records live."""
