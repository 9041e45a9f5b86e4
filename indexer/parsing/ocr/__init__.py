"""Reads pages that have no text layer, or a garbled one."""
