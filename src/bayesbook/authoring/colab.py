"""A week's copy for Colab: its set-up installs the workbook, and its choices are menus."""

import json

from bayesbook import course
from bayesbook.address import colab_install
from bayesbook.catalogue import Sheet
from bayesbook.marking.kinds.options import Choice
from bayesbook.render.notebooks import markdown_cell
from bayesbook.updating.cells import notebook_bytes, read_to_edit

_NOTICE = """\
**On Colab,** first choose **File > Save a copy in Drive**, or your work will not be kept. To run \
every cell, choose **Runtime > Run all**. After you pick from a menu, run its cell. To hand in, \
choose **File > Download > Download .ipynb**."""


def colab_copy(sheet: Sheet, clean: bytes, address: str) -> bytes:
    notebook = read_to_edit(clean)
    assert notebook
    cells = {cell["id"]: cell for cell in notebook["cells"]}
    cells["set-up"]["source"] = colab_install(address) + cells["set-up"]["source"]
    for entry in sheet.exercises:
        for part, kind in course.problem(entry.id).kinds.items():
            if isinstance(kind, Choice):
                # Colab's menu shows the assigned text, so it has to be one of the entries.
                entries = json.dumps(["", *kind.menus[0].by_label])
                cells[part.name]["source"] = f'{part.name} = ""  # @param {entries}'
    notebook["cells"].insert(1, markdown_cell("on-colab", _NOTICE))
    return notebook_bytes(notebook)
