"""The workbench's pages. They lay out what `Library` answers."""
