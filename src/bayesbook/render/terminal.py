"""Users' text, made safe to print."""


def printable(text: str) -> str:
    """Without the control characters by which an answer or a report could rewrite a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
