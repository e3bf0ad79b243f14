"""What a Blackboard receipt says, and the user names that lost receipts would have given."""

import re
from collections import defaultdict
from collections.abc import Mapping
from os.path import commonprefix

_HEAD = re.compile(r"[^:：]*[:：](.*)\(([^()]+)\)[^()]*")
_LONGEST_HEAD = 1000
_FIELDS = re.compile(r"^(?:Submission Field|Comments):[ \t]*$", re.M)
_ANY_HEADING = re.compile(r"(?<=\n\n)[^\n:：]{1,40}[:：][ \t]*$", re.M)
_NOTHING_TYPED = re.compile(r"There (?:is|are) no student [\w ]+ for this assignment\.")


def receipt_names(receipt: str) -> tuple[str, str]:
    """The full name and the user name, in any language; or empty."""
    match = _HEAD.fullmatch(receipt.strip().partition("\n")[0][:_LONGEST_HEAD])
    return (match[1].strip(), match[2].strip()) if match else ("", "")


def receipt_messages(receipt: str) -> list[str]:
    """What the student typed, which stands between the opening lines and the list of files.

    In a language other than English, this includes Blackboard's words for an empty field.
    """
    receipt = receipt.replace("\r\n", "\n")
    if _FIELDS.search(receipt):
        fields = _FIELDS.split(receipt.rsplit("\nFiles:", 1)[0])[1:]
    else:
        fields = _ANY_HEADING.split(receipt)[1:-1]
    return [text for text in map(str.strip, fields) if text and not _NOTHING_TYPED.match(text)]


def blackboard_users(stated: Mapping[str, str]) -> dict[str, str]:
    """Complete a map from each `title_user` to the user name on its receipt, empty if lost.

    Both halves may hold underscores. The title is one that a receipt has shown, or else the
    start that classmates' names share.
    """
    titles = {who.removesuffix(user) for who, user in stated.items() if user}
    longest_first = sorted((title for title in titles if title.endswith("_")), key=len)[::-1]
    classmates = defaultdict(list)
    for who in stated:
        classmates[who.partition("_")[0]].append(who)
    shared = {
        # A title that is written with spaces has no need of underscores.
        start: f"{start}_" if " " in start and len(names) == 1 else commonprefix(names)  # noqa: RUF071
        for start, names in classmates.items()
    }

    def without_title(who: str) -> str:
        title = next(filter(who.startswith, longest_first), shared[who.partition("_")[0]])
        return who[title.rfind("_") + 1 :] or who

    return {who: user or without_title(who) for who, user in stated.items()}
