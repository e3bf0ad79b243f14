"""`bayesbook publish` and `bayesbook leaks`."""

from bayesbook.cli.export import Folder, Weeks


def publish(folder: Folder, weeks: Weeks = None) -> None:
    """Write the students' tree, with no solutions, or bring it up to date."""
    from bayesbook.authoring.masters import master_paths, read_master
    from bayesbook.authoring.publish import publish
    from bayesbook.authoring.selection import select_weeks

    paths, sheets = master_paths(), select_weeks(weeks)
    changes = publish(folder, list(map(read_master, paths)), sheets)
    print(
        f"Notebooks in {folder}: {len(sheets)}, with no leaks. "
        f"Files written: {len(changes.written)}. Files removed: {len(changes.removed)}."
    )


def leaks() -> None:
    """Look for solutions and answers in the public tree, the wheel, the sdist and git archive."""
    from bayesbook import catalogue
    from bayesbook.authoring.leaks.audit import audit
    from bayesbook.authoring.masters import master_paths, read_master
    from bayesbook.authoring.public_tree import public_tree

    masters = list(map(read_master, master_paths()))
    cleared = audit(masters, public_tree(list(catalogue.weeks().values())))
    print(f"No leaks in: {', '.join(cleared)}.")
