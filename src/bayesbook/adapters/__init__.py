"""otter and nbgrader. Nothing else uses their private names."""
