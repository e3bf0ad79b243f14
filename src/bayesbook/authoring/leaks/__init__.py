"""The leak guard: nothing that can reach a student holds a solution or an answer."""
