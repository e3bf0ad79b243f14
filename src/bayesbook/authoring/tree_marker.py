"""The file that lists what `publish` wrote, so that it can tell its own work from hand edits."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from bayesbook.authoring.allowed import TREE_MARKER, Files
from bayesbook.errors import UserError

Listing = Mapping[str, str | None]
"""A digest of each file as it was written, or None where that is not known."""


def with_marker(files: Files) -> Files:
    return files | {TREE_MARKER: as_bytes(listing_of(files))}


def listing_of(files: Files) -> Listing:
    """Line ends do not count, since git may change them."""
    plain = {name: data.replace(b"\r\n", b"\n") for name, data in files.items()}
    return {name: hashlib.sha256(data).hexdigest()[:16] for name, data in plain.items()}


def as_bytes(listing: Listing) -> bytes:
    return json.dumps(listing, indent=0, sort_keys=True).encode() + b"\n"


def read_listing(marker: Path) -> Listing:
    try:
        listed = json.loads(marker.read_bytes())
        return listed if isinstance(listed, dict) else dict.fromkeys(listed)  # 0.1.0 kept names
    except (ValueError, TypeError):
        raise UserError(f"{marker} is damaged. Restore it, or publish to a new folder.") from None


def edited_by_hand(names: Iterable[str], present: Files, listing: Listing) -> list[str]:
    known = {name: present[name] for name in names if name in present and listing.get(name)}
    return sorted(name for name, digest in listing_of(known).items() if digest != listing[name])
