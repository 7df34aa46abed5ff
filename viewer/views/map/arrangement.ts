// Which layout suits a width, and how wide it lets the nodes of each level be.
import {
  COLUMN_GAP,
  columnLayout,
  HANGING_INDENT,
  hangingLayout,
  indentedLayout,
  INDENTS,
} from "../../../protocol/layout/boxes.ts";

export const MARGIN = 14;
/** Room on the right of the claims for the lines that join them. */
const RELATION_LANES = 20;
const THREE_COLUMNS_PX = 730;
const FOUR_COLUMNS_PX = 1_200;

export interface Arrangement {
  layOut: typeof indentedLayout;
  /** Nodes at this level and deeper stand below their parent, not beside it. */
  indentedFrom: number;
  widths: number[];
}

export function arrangementFor(width: number): Arrangement {
  const room = width - 2 * MARGIN;
  if (width < THREE_COLUMNS_PX) {
    const widths = INDENTS.map((indent) => room - indent - RELATION_LANES + MARGIN / 2);
    return { layOut: indentedLayout, indentedFrom: 2, widths };
  }
  if (width < FOUR_COLUMNS_PX) {
    const share = (part: number): number =>
      Math.floor((room - 2 * COLUMN_GAP - RELATION_LANES) * part);
    const widths = [share(0.21), share(0.24), share(0.55), share(0.55) - HANGING_INDENT];
    return { layOut: hangingLayout, indentedFrom: 4, widths };
  }
  const share = (part: number): number => Math.min(Math.floor((room - 3 * COLUMN_GAP) * part), 480);
  return {
    layOut: columnLayout,
    indentedFrom: Infinity,
    widths: [0.13, 0.19, 0.41, 0.27].map(share),
  };
}
