"""The exercises, a few to a module, by topic. Weeks pick from them by id."""
