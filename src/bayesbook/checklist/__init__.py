"""The seven-box report checker."""
