import fc from "fast-check";
import { expect, test } from "vitest";
import { columnLayout, hangingLayout, indentedLayout } from "../../protocol/layout/boxes.ts";
import { overlapsIn } from "../support/boxes.ts";
import { forAll } from "./histories.ts";

const tree = (depth) =>
  fc.record({
    width: fc.integer({ min: 20, max: 400 }),
    height: fc.integer({ min: 20, max: 300 }),
    children: depth > 0 ? fc.array(tree(depth - 1), { maxLength: 4 }) : fc.constant([]),
  });

test.each([columnLayout, hangingLayout, indentedLayout])(
  "%o never overlaps two boxes",
  (layOut) => {
    forAll(tree(3), (root) => {
      const { boxes } = layOut(root, ({ width, height }) => ({ width, height }));
      expect(overlapsIn([...boxes.values()])).toEqual([]);
    });
  },
);
