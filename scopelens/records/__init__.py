"""The records that all parts share."""
