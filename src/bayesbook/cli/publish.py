"""`bayesbook publish` and `bayesbook leaks`."""

from pathlib import Path

import click

from bayesbook.cli import parameters


@click.command()
@parameters.folder
@parameters.weeks
@parameters.withdraw
def publish(folder: Path, weeks: str | None, withdraw: bool) -> None:
    """Write the students' tree, with no solutions, or bring it up to date."""
    from bayesbook.processes import use_one_thread_each

    use_one_thread_each()
    from bayesbook.authoring.masters import read_masters
    from bayesbook.authoring.publish import publish
    from bayesbook.authoring.selection import chosen_names
    from bayesbook.facts import facts

    masters = read_masters()
    names = chosen_names(weeks, [master.name for master in masters])
    changes = publish(folder, masters, names, withdraw)
    print(
        f"Notebooks in {folder}: {len(names)}. Each loads from there, with no leaks. "
        f"Files written: {len(changes.written)}. Files removed: {len(changes.removed)}."
    )
    if changes.withdrawn:
        print(f"Withdrawn: {', '.join(changes.withdrawn)}.")
    if not facts().address:
        print("For the two-line install, Colab and updates, set `address` in course.toml.")


@click.command()
def leaks() -> None:
    """Look for solutions and answers in the public tree, the wheel, the sdist and git archive."""
    from bayesbook import catalogue
    from bayesbook.authoring.leaks.audit import audit
    from bayesbook.authoring.masters import read_masters
    from bayesbook.authoring.public_tree import public_tree

    masters = read_masters()
    cleared = audit(masters, public_tree(list(catalogue.weeks().values())))
    print(f"No leaks in: {', '.join(cleared)}.")
