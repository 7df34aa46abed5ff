import type { Attachment } from "svelte/attachments";
import type { Topic } from "../../../protocol/graph/graph.ts";
import type { Reader } from "../../reader/reader.svelte.ts";
import type { Camera } from "./camera.svelte.ts";
import type { MapState } from "./map-state.svelte.ts";
import type { MapNode } from "./nodes.ts";

/** A press that strays less than this is a click. */
const CLICK_PX = 6;
const EDGE_PX = 24;
const EDGE_STEP_PX = 8;

interface Carried {
  text: string;
  /** The pointer, from the viewport's corner. */
  x: number;
  y: number;
  over?: Topic;
}

function topicOf(node: MapNode | undefined): Topic | undefined {
  return node?.kind === "topic" ? node.branch.topic : node && topicOf(node.parent);
}

/** Carries a `data-movable` claim to another topic with the mouse. A finger always pans. */
export class ClaimDrag {
  carried = $state.raw<Carried>();

  constructor(
    private readonly map: MapState,
    private readonly camera: Camera,
    private readonly reader: Reader,
  ) {}

  readonly attach: Attachment<HTMLElement> = (viewport) => {
    viewport.addEventListener("mousedown", (event) => {
      const node = this.nodeAt((event.target as Element).closest("[data-movable]"));
      if (event.button === 0 && node?.kind === "claim") this.follow(viewport, node, event);
    });
  };

  private follow(
    viewport: HTMLElement,
    node: MapNode & { kind: "claim" },
    press: MouseEvent,
  ): void {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let pointer = press;
    let state: "pressed" | "carrying" | "ended" = "pressed";

    const locate = (): void => {
      const { left, top } = viewport.getBoundingClientRect();
      const { clientX, clientY } = pointer;
      const topic = topicOf(this.nodeAt(document.elementFromPoint(clientX, clientY)));
      const over = topic?.id === topicOf(node)?.id ? undefined : topic;
      this.carried = { text: node.claim.text, x: clientX - left, y: clientY - top, over };
    };
    const panAtEdges = (): void => {
      if (!this.carried) return;
      const step = (at: number, length: number): number =>
        EDGE_STEP_PX * (Number(at > length - EDGE_PX) - Number(at < EDGE_PX));
      const { x, y, over } = this.carried;
      // In a narrow pane the topics stand at the left edge, and must not slide from under the pointer.
      const [dx, dy] = [over ? 0 : step(x, viewport.clientWidth), step(y, viewport.clientHeight)];
      if (dx || dy) this.camera.scrollBy(dx, dy);
      locate();
      requestAnimationFrame(panAtEdges);
    };
    const end = (): void => {
      state = "ended";
      this.carried = undefined;
    };

    const onMove = (event: MouseEvent): void => {
      pointer = event;
      const strayed = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (state === "pressed" && strayed > CLICK_PX) {
        state = "carrying";
        requestAnimationFrame(panAtEdges);
      }
      if (state === "carrying") locate();
    };
    const onRelease = (): void => {
      if (state === "pressed") return listening.abort();
      const primaryTopicId = this.carried?.over?.id;
      end();
      if (primaryTopicId)
        this.reader.mending.mend(
          { op: "move_claim", claimId: node.id, primaryTopicId },
          this.reader.graph,
        );
      // The release is followed at once by a click, which is no click.
      addEventListener("click", (click) => click.stopPropagation(), options);
      setTimeout(() => listening.abort());
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      end();
    };
    addEventListener("mousemove", onMove, options);
    addEventListener("mouseup", onRelease, options);
    addEventListener("keydown", onKey, options);
  }

  private nodeAt(element: Element | null): MapNode | undefined {
    const id = element?.closest<HTMLElement>("[data-node-id]")?.dataset.nodeId;
    return this.map.nodesById.get(id ?? "");
  }
}
