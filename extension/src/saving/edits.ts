/** What a student has changed since the last save, so that it can be laid over a newer file. */

import type { INotebookModel } from "@jupyterlab/notebook";

export interface Edit {
  id: string;
  type?: string;
  /** A deleted cell has none. */
  source?: string;
  /** The source as last saved. A new cell has none. */
  was?: string;
  /** The id of the cell above. */
  below?: string;
  isMoved?: boolean;
}

export type Sources = Map<string, string>;

export function sourcesOf({ sharedModel }: INotebookModel): Sources {
  return new Map(sharedModel.cells.map((cell) => [cell.id, cell.source]));
}

export function editsSince(saved: Sources, model: INotebookModel): Edit[] {
  const { cells } = model.sharedModel;
  const present = sourcesOf(model);
  const orderBefore = [...saved.keys()].filter((id) => present.has(id));
  const orderNow = [...present.keys()].filter((id) => saved.has(id));
  const moved = new Set(orderNow.filter((id, place) => id !== orderBefore[place]));
  const changed = cells
    .map(({ id, cell_type: type, source }, place) => {
      const below = cells[place - 1]?.id;
      return { id, type, source, was: saved.get(id), below, isMoved: moved.has(id) };
    })
    .filter(({ source, was, isMoved }) => source !== was || isMoved);
  const deleted = [...saved].filter(([id]) => !present.has(id)).map(([id, was]) => ({ id, was }));
  return [...changed, ...deleted];
}

/** Nothing typed on either side is lost: a cell that one deleted and the other changed stays. */
export function replay(edits: Edit[], { sharedModel: notebook }: INotebookModel): void {
  const placeOf = (id?: string) => notebook.cells.findIndex((cell) => cell.id === id);
  for (const { id, type = "code", source, was, below, isMoved } of edits) {
    const cell = notebook.cells[placeOf(id)];
    if (source === undefined) {
      if (cell && cell.source === was) {
        notebook.deleteCell(placeOf(id));
      }
      continue;
    }
    if (source !== was && !cell) {
      notebook.insertCell(placeOf(below) + 1, { id, cell_type: type, source });
    } else if (source !== was && cell && cell.source !== source) {
      if (cell.source !== was) {
        const other = `Another tab or program saved this version of the cell above:\n${cell.source}`;
        notebook.insertCell(placeOf(id) + 1, { cell_type: "raw", source: other });
      }
      cell.setSource(source);
    }
    const [from, above] = [placeOf(id), placeOf(below)];
    if (isMoved && cell && from !== above + 1 && (above >= 0 || !below)) {
      notebook.moveCell(from, from > above ? above + 1 : above);
    }
  }
}
