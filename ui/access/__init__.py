"""Who may reach the workbench."""
