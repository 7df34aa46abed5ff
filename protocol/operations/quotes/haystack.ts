import { addTo } from "../../base/collections.ts";

/** Up to here it is cheaper to ask about each match than about every offset. */
const MATCHES_BEFORE_TABLE = 100;

interface EdgeTable {
  /** By the code unit that follows the edge. */
  edgesBefore: Map<number, number[]>;
  isEdgeAt: Uint8Array;
}

/** A text in which a match counts only if it starts and ends at an edge. */
export class Haystack {
  private table?: EdgeTable;

  constructor(
    private readonly text: string,
    private readonly isEdge: (offset: number) => boolean,
  ) {}

  /** Where the first such match starts, however many others come before it. */
  find(needle: string): number | undefined {
    if (needle === "") return undefined;
    let at = this.text.indexOf(needle);
    for (let tries = 0; at >= 0; tries++) {
      if (tries === MATCHES_BEFORE_TABLE) return this.findByTable(needle);
      if (this.isEdge(at) && this.isEdge(at + needle.length)) return at;
      at = this.text.indexOf(needle, at + 1);
    }
    return undefined;
  }

  /** Compares the text only where both ends are edges, since matches may overlap and be long. */
  private findByTable(needle: string): number | undefined {
    const { edgesBefore, isEdgeAt } = (this.table ??= this.tabulate());
    const { length } = needle;
    return edgesBefore
      .get(needle.charCodeAt(0))
      ?.find((at) => isEdgeAt[at + length] === 1 && this.text.startsWith(needle, at));
  }

  private tabulate(): EdgeTable {
    const edgesBefore = new Map<number, number[]>();
    const isEdgeAt = new Uint8Array(this.text.length + 1);
    for (let offset = 0; offset <= this.text.length; offset++) {
      if (!this.isEdge(offset)) continue;
      addTo(edgesBefore, this.text.charCodeAt(offset), offset);
      isEdgeAt[offset] = 1;
    }
    return { edgesBefore, isEdgeAt };
  }
}
