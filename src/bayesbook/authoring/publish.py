"""Writing the public tree, or bringing an earlier one up to date."""

import os
import subprocess
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from bayesbook import catalogue
from bayesbook.authoring import tree_marker
from bayesbook.authoring.allowed import TREE_MARKER, Files, is_allowed, read_files
from bayesbook.authoring.build import refuse_stale_build, verify
from bayesbook.authoring.leaks.audit import audit
from bayesbook.authoring.masters import Master
from bayesbook.authoring.proof import prove
from bayesbook.authoring.public_tree import public_tree
from bayesbook.authoring.release_version import with_version
from bayesbook.authoring.tree_marker import Listing
from bayesbook.errors import UserError
from bayesbook.locations import AUTOGRADER, MASTERS, NOTEBOOKS, PACKAGE
from bayesbook.student.whole_files import write_whole

# What using a tree leaves in it. Its .gitignore keeps these out of the public repository.
_LITTER = {
    *(".git", ".venv", "__pycache__", ".DS_Store"),
    *(".ipynb_checkpoints", ".OTTER_LOG", ".bayesbook"),
}
_LITTER_AT_THE_TOP = {"dist", "my-workbook"}


@dataclass(frozen=True)
class Changes:
    written: list[str]
    removed: list[str]
    withdrawn: list[str]


def publish(
    folder: Path, masters: Sequence[Master], weeks: Collection[str], withdraw: bool = False
) -> Changes:
    """Nothing in the folder changes unless all that it would then hold is cleared and proved."""
    folder = folder.resolve()
    refuse_wrong_place(folder)
    present, listing = _survey(folder)
    ours = listing.keys() & present.keys()
    withdrawn = sorted(_weeks_among(ours) - set(weeks))
    if not withdraw:
        refuse_withdrawal(_weeks_among(ours), weeks)
    earlier = {name: present[name] for name in ours}
    added = {name: present[name] for name in present.keys() - {TREE_MARKER, *ours}}
    tree = tree_marker.with_marker(cleared_tree(masters, weeks, earlier, added))

    changes = Changes(
        written=[name for name, data in tree.items() if present.get(name) != data],
        removed=sorted(ours - tree.keys()),
        withdrawn=withdrawn,
    )
    touched = {*changes.written, *changes.removed} - {TREE_MARKER}
    lost = [*tree_marker.edited_by_hand(touched, present, listing), *sorted(touched & added.keys())]
    if lost:
        raise UserError(
            f"this would undo what was written by hand in {folder}: {', '.join(lost)}. Move what "
            "you want to keep into the master, or into a file in the tree's docs/. Then delete "
            "those files from the tree, and publish again."
        )
    _carry_out(changes, folder, tree, {**listing, **dict.fromkeys(touched)})
    return changes


def _carry_out(changes: Changes, folder: Path, tree: Files, meanwhile: Listing) -> None:
    """The marker claims both the old files and the new until the end, in case this is stopped."""
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(folder / TREE_MARKER, tree_marker.as_bytes(meanwhile))
    for name in changes.removed:
        (folder / name).unlink()
        _remove_empty_folders((folder / name).parent, folder)
    for name in set(changes.written) - {TREE_MARKER}:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(tree[name])
    write_whole(folder / TREE_MARKER, tree[TREE_MARKER])


def cleared_tree(
    masters: Sequence[Master],
    weeks: Collection[str],
    earlier: Files | None = None,
    added: Files | None = None,
) -> Files:
    """The tree that follows `earlier`. Files that staff `added` to it are searched with it."""
    released = [master for master in masters if master.name in weeks]
    if not all(m.name in catalogue.weeks() for m in released):
        refuse_stale_build(released, masters)
    tree = with_version(public_tree(list(map(catalogue.week, weeks))), earlier or {})
    audit(masters, (added or {}) | tree)
    verify(released)
    refuse_stale_build(released, masters)
    prove(tree)
    return tree


def refuse_withdrawal(published: Collection[str], weeks: Collection[str]) -> None:
    if withdrawn := sorted(set(published) - set(weeks)):
        raise UserError(
            f"this would take {', '.join(withdrawn)} away from students. --weeks names every week "
            "that they should have, as in --weeks 0-6. To take a week away, add --withdraw."
        )


def _survey(folder: Path) -> tuple[Files, Listing]:
    """The files in the folder, and what an earlier run wrote."""
    marker, paths = folder / TREE_MARKER, []
    if not marker.is_file():
        if folder.exists() and {path.name for path in folder.iterdir()} - {".git", ".DS_Store"}:
            raise UserError(
                f"{folder} holds something other than a published workbook. Name a new or empty "
                "folder."
            )
        return {}, {}
    listed = tree_marker.read_listing(marker)
    for parent, folders, names in os.walk(folder):
        litter = _LITTER | _LITTER_AT_THE_TOP if Path(parent) == folder else _LITTER
        folders[:] = [name for name in folders if name not in litter]
        paths += [Path(parent, name) for name in [*folders, *names] if name not in litter]
    for path in paths:
        name = path.relative_to(folder).as_posix()
        if path.is_symlink() or not (path.is_dir() or name in listed or is_allowed(name)):
            raise UserError(f"{path} is no part of a published workbook. Move it out first.")
    return read_files(filter(Path.is_file, paths), folder), listed


def refuse_wrong_place(folder: Path) -> None:
    if folder.is_file():
        raise UserError(f"{folder} is a file. Name a folder.")
    if any(map(folder.is_relative_to, (PACKAGE.parent, NOTEBOOKS, AUTOGRADER, MASTERS))):
        raise UserError(f"{folder} is among the master's own files. Name a folder elsewhere.")
    if (folder / ".git").exists():
        log = ["git", "log", "--all", "-1", "--format=%h", "--", MASTERS.name]
        if subprocess.run(log, cwd=folder, capture_output=True, check=False).stdout:
            raise UserError(
                f"The git history in {folder} holds {MASTERS.name}/. Publish to a new repository, "
                "never to a clone or branch of the master."
            )


def _weeks_among(names: Collection[str]) -> set[str]:
    return {Path(name).name[:6] for name in names if name.startswith("notebooks/week")}


def _remove_empty_folders(folder: Path, top: Path) -> None:
    while folder != top and not any(folder.iterdir()):
        folder.rmdir()
        folder = folder.parent
