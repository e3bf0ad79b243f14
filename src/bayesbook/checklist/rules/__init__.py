"""One module for each box, with the patterns that show it, and the searches that they share."""
