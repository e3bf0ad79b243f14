"""otter, nbgrader and JupyterLite. Nothing else uses their private names."""
