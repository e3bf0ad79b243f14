"""The kinds of answer: how each is read, shown and compared."""
