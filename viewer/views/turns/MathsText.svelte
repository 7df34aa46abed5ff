<!-- A reply's text with its formulas typeset. One that cannot be is shown as written. -->
<script lang="ts" module>
  import type { typeset as Typeset } from "./typeset.ts";

  let typeset = $state<typeof Typeset>();
  let loading: Promise<unknown> | undefined;

  function load(): void {
    loading ??= import("./typeset.ts").then(
      (loaded) => (typeset = loaded.typeset),
      () => (loading = undefined),
    );
  }
</script>

<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import type { Attachment } from "svelte/attachments";
  import { ERASED } from "../../../protocol/base/vocabulary.ts";
  import type { Formula } from "./formulas.ts";
  import type { Run } from "./markdown.ts";
  import type { QuotedSpan } from "./pieces.ts";

  interface Props {
    run: Run;
    formulas: Formula[];
    spans: QuotedSpan[];
    words: Snippet<[Run]>;
    drawnAs: (formula: Formula) => Attachment;
  }

  const { run, formulas, spans, words, drawnAs }: Props = $props();
  /** A longer formula may be wider than its column. */
  const SHORT_TEX = 40;

  const stretches = $derived.by(() => {
    const { text, offsets } = run;
    const [first = 0, last = 0] = [offsets[0], offsets.at(-1)];
    const own = formulas.filter(({ start, end }) => first <= start && end <= last + 1);
    const edges = own.flatMap(({ start, end }) => [
      offsets.indexOf(start),
      offsets.indexOf(end - 1) + 1,
    ]);
    return [0, ...edges].map((from, index) => ({
      written: { text: text.slice(from, edges[index]), offsets: offsets.slice(from, edges[index]) },
      formula: index % 2 === 1 ? own[(index - 1) / 2] : undefined,
    }));
  });

  /** A quote of no more than a formula is marked in the TeX, where it is exact and can be followed. */
  function isInside({ start, end }: Formula, span: QuotedSpan): boolean {
    return span.start <= start && end <= span.end && span.end - span.start > end - start;
  }

  /** A displayed formula has lines of its own, so the line ends around it would be blank lines. */
  function trimmed({ text, offsets }: Run, index: number): Run {
    const from = stretches[index - 1]?.formula?.isDisplay
      ? text.length - text.trimStart().length
      : 0;
    const to = stretches[index + 1]?.formula?.isDisplay ? text.trimEnd().length : undefined;
    return { text: text.slice(from, to), offsets: offsets.slice(from, to) };
  }

  onMount(load);
</script>

{#each stretches as { written, formula }, index (index)}
  {#if formula}
    {const quotes = $derived(
      spans.filter(({ start, end }) => start < formula.end && formula.start < end),
    )}
    {const isWhole = $derived(
      !formula.tex.includes(ERASED) && quotes.every((each) => isInside(formula, each)),
    )}
    {const maths = $derived(isWhole && typeset?.(formula.tex, formula.isDisplay))}
    {#if maths}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must be reachable by keyboard) -->
      <span
        class={[
          "maths",
          {
            display: formula.isDisplay,
            quoted: quotes.length > 0,
            sought: quotes.some(({ isSought }) => isSought),
          },
        ]}
        tabindex={formula.isDisplay || formula.tex.length > SHORT_TEX ? 0 : -1}
        {@attach drawnAs(formula)}
        {@attach (element) => element.replaceChildren(maths)}
      ></span>
    {:else}
      <span class={["tex", { display: formula.isDisplay }]}>{@render words(written)}</span>
    {/if}
  {:else}
    {@render words(trimmed(written, index))}
  {/if}
{/each}

<style>
  .maths {
    display: inline-flex;
    max-width: 100%;
    margin-block: -3px;
    padding-inline: 1px;
    /* TeX can shift its parts anywhere, even over the page's controls. */
    position: relative;
    overflow: auto hidden;
    border-radius: 3px;
    outline-offset: -2px;
    font-size: 1.1em;
    white-space: normal;
  }
  .display {
    display: block;
    margin-block: 2px;
    padding-block: 3px;
  }
  /* A shadow on the edge says that there is more. What does not scroll has no timeline, and so none. */
  .maths[tabindex="0"] {
    animation: more linear backwards;
    animation-timeline: scroll(self x);
    animation-range: calc(100% - 24px) 100%;
  }
  @keyframes more {
    from {
      box-shadow: inset -14px 0 10px -10px var(--assistant-line);
    }
  }
  .maths :global(math) {
    font-family:
      "Cambria Math", "STIX Two Math", "Noto Sans Math", "Latin Modern Math",
      "DejaVu Math TeX Gyre", math;
  }
  .tex {
    white-space: pre-wrap;
  }
  .quoted {
    background: var(--highlight);
  }
  .sought {
    background: var(--sought);
  }
</style>
