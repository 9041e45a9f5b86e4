"""The encoder and its heads at run time."""
