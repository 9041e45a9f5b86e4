"""Who published a report, for which year and in which language."""
