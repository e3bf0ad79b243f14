"""The one reading of a cell: which answers it sets, and what Python it stands for."""

from bayesbook.notebook.reader.cell import CellReader
from bayesbook.notebook.reader.reading import Reading, Step
from bayesbook.notebook.reader.text import HELPER, is_practice_cell

__all__ = ["HELPER", "CellReader", "Reading", "Step", "is_practice_cell"]
