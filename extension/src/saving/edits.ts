/** What a student has typed since the last save, so that it can be laid over a newer file. */

import type { INotebookModel } from "@jupyterlab/notebook";

export interface Edit {
  id: string;
  type: string;
  source: string;
  /** The source as last saved. A new cell has none. */
  was?: string;
  /** The id of the cell above. */
  below?: string;
}

export type Sources = Map<string, string>;

export function sourcesOf({ sharedModel }: INotebookModel): Sources {
  return new Map(sharedModel.cells.map((cell) => [cell.id, cell.source]));
}

export function editsSince(saved: Sources, { sharedModel: { cells } }: INotebookModel): Edit[] {
  return cells
    .map(({ id, cell_type: type, source }, place) => {
      return { id, type, source, was: saved.get(id), below: cells[place - 1]?.id };
    })
    .filter(({ source, was }) => source !== was);
}

/** Where both sides changed one cell, the file's version is kept below it, and does not run. */
export function replay(edits: Edit[], { sharedModel: notebook }: INotebookModel): void {
  const placeOf = (id?: string) => notebook.cells.findIndex((cell) => cell.id === id);
  for (const { id, type, source, was, below } of edits) {
    const cell = notebook.cells[placeOf(id)];
    if (!cell) {
      notebook.insertCell(placeOf(below) + 1, { id, cell_type: type, source });
    } else if (cell.source !== source) {
      if (cell.source !== was) {
        const other = `Another tab or program saved this version of the cell above:\n${cell.source}`;
        notebook.insertCell(placeOf(id) + 1, { cell_type: "raw", source: other });
      }
      cell.setSource(source);
    }
  }
}
