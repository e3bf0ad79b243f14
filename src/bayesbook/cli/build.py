"""`bayesbook build`."""

from typing import Annotated

import typer


def build(
    weeks: Annotated[
        list[str] | None, typer.Argument(help="Only these weeks, as in week08.", show_default=False)
    ] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing, and fail if a file is out of date.")
    ] = False,
) -> None:
    """Verify every exercise, and generate notebooks/ and autograder/ from the masters."""
    from bayesbook.authoring.build import build

    changed = build(weeks or (), check_only=check)
    print(f"Every exercise verifies. Files changed: {len(changed)}.")
