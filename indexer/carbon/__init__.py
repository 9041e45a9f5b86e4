"""Carbon targets and emission figures."""
