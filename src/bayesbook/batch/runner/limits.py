"""How much one notebook may use. Each limit is far above what an exercise needs."""

MEMORY_BYTES = 1 << 30
"""On top of what Python and the libraries take."""
KEPT_BYTES = 100 << 20
"""How far a shared worker may have grown, and still be given another notebook."""
DISK_BYTES = 64 << 20
DISK_ENTRIES = 1_000
WRITTEN_BYTES = 512 << 20
"""In all, counting files that were deleted again."""
OPEN_FILES = 64
THREADS = 64
PRINTED_CHARACTERS = 1_000_000
"""By one cell. Output is never kept; past this, the student is told about it."""

CELL_TIMEOUT = 20.0
"""Seconds that one cell may run, unless the caller says otherwise."""
FULL_TIMEOUTS = 5
HURRIED_SECONDS = 1.0
"""Once a notebook has taken FULL_TIMEOUTS cell timeouts, each further cell gets only this."""
SPARE_SECONDS = 120.0
"""How long a notebook may go on at that pace."""
DROPPED_CELLS = 50

REPLY_BYTES = 1 << 20
TEXT_CHARACTERS = 5_000
NOTES = 12
FAULTS = 10
