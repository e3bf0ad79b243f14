"""Whether one word is a slip of the fingers away from another."""


def within_typos(typed: str, meant: str, most: int) -> bool:
    """A typo adds, drops or changes one letter, or swaps two neighbors."""
    if typed == meant:
        return True
    if not most or abs(len(typed) - len(meant)) > most or len(set(typed) ^ set(meant)) > 2 * most:
        return False
    while typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    rests = [(typed[1:], meant[1:]), (typed[1:], meant), (typed, meant[1:])]
    if typed[:2] == meant[1::-1]:
        rests.append((typed[2:], meant[2:]))
    return any(within_typos(*pair, most - 1) for pair in rests)
