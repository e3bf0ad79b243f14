"""Reading and running the cells of a student's notebook."""
