"""Companies by requirement: where their reports give evidence."""
