"""Sample reports of fictional companies."""
