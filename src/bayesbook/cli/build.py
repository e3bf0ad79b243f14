"""`bayesbook build`."""

import click


@click.command(epilog="WEEKS limits it to some weeks, each as in 3 or week03.")
@click.argument("weeks", nargs=-1)
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file is out of date.")
def build(weeks: tuple[str, ...], check: bool) -> None:
    """Verify every exercise, and generate notebooks/ and autograder/ from the masters."""
    from bayesbook.processes import use_one_thread_each

    use_one_thread_each()
    from bayesbook.authoring.build import build

    built = build(weeks, check_only=check)
    print(f"Every exercise verifies. Files changed: {len(built.changed)}.")
    if built.restamped:
        print(
            f"Changed numbers, options or answers: {', '.join(built.restamped)}. "
            "Students' older copies will say so, and give no verdict there."
        )
    if built.unused:
        print(f"In no week, and so never published: {', '.join(built.unused)}.")
