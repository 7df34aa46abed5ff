// From a selection on the page to the stored text that it stands for.
import type { Attachment } from "svelte/attachments";
import type { Range as Span } from "../../../protocol/facts/session.ts";

interface Origin {
  /** A turn's text, or its reply. */
  source: string;
  /** Where a stretch of the element's text lies in the source. */
  locate: (shown: Span) => Span;
}

const origins = new WeakMap<Node, Origin>();

/** For an element whose text is drawn from `source`: by default, from its start and as written. */
export function drawnFrom(source: string, locate: Origin["locate"] = (shown) => shown): Attachment {
  return (element) => void origins.set(element, { source, locate });
}

/** Undefined unless the range holds words of exactly one message or reply. */
export function sourceOf(range: Range): string | undefined {
  const cards = new Set(
    [range.startContainer, range.endContainer].map((node) =>
      (node instanceof Element ? node : node.parentElement)?.closest("[data-turn-id]"),
    ),
  );
  const parts = [...cards]
    .flatMap((card) => [...(card?.querySelectorAll("p, span") ?? [])])
    .flatMap((element) => {
      const origin = origins.get(element);
      if (!origin || !range.intersectsNode(element)) return [];
      const [from, to] = selectedIn(element, range);
      return from < to ? [{ source: origin.source, span: origin.locate([from, to]) }] : [];
    });
  const [first, last] = [parts[0], parts.at(-1)];
  if (!first || first.source !== last?.source) return undefined;
  return first.source.slice(first.span[0], last.span[1]).trim() || undefined;
}

function selectedIn(element: Element, range: Range): Span {
  const lengthUpTo = (node: Node, offset: number): number => {
    const head = new Range();
    head.selectNodeContents(element);
    if (head.comparePoint(node, offset) <= 0) head.setEnd(node, offset);
    return head.toString().length;
  };
  return [
    lengthUpTo(range.startContainer, range.startOffset),
    lengthUpTo(range.endContainer, range.endOffset),
  ];
}
