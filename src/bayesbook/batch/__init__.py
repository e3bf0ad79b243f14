"""Many notebooks at once: intake, the sandboxed runner and reports."""
