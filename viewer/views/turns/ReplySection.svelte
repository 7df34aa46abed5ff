<!-- A stretch of a reply's Markdown as elements. Its text is only ever text, and it loads nothing. -->
<script lang="ts">
  import type { Nodes, Parents, Table, TableRow } from "mdast";
  import type { Attachment } from "svelte/attachments";
  import MarkedText from "../parts/MarkedText.svelte";
  import { drawnFrom } from "../erasing/selected-source.ts";
  import { t } from "../../messages/index.ts";
  import MathsText from "./MathsText.svelte";
  import { piecesOfRun, type QuotedSpan } from "./pieces.ts";
  import QuoteMark from "./QuoteMark.svelte";
  import { isWebAddress, parse, runOf, verbatimRun, writtenRange, type Run } from "./markdown.ts";
  import { whenNearSight } from "../../reader/near-sight.ts";

  interface Props {
    reply: string;
    /** Where `source` begins in the reply. */
    offset: number;
    source: string;
    isVerbatim: boolean;
    /** Counted from the start of `source`. */
    spans: QuotedSpan[];
    /** Parses it without waiting for it to come into sight. */
    isNeeded: boolean;
  }

  const { reply, offset, source, isVerbatim, spans, isNeeded }: Props = $props();
  /** What is nested deeper is shown as written. */
  const DEEPEST = 16;
  const TAGS: Partial<Record<Nodes["type"], string>> = {
    paragraph: "p",
    blockquote: "blockquote",
    emphasis: "em",
    strong: "strong",
    delete: "s",
    linkReference: "span",
  };
  let wasSeen = $state(false);
  const parsed = $derived(parse(source));

  function drawnFromReply(run?: Run): Attachment {
    return drawnFrom(reply, (shown) => {
      const [start, end] = run
        ? writtenRange(run, shown, isVerbatim ? source : parsed.masked)
        : shown;
      return [offset + start, offset + end];
    });
  }

  function isQuoted({ position }: Nodes): boolean {
    const [from, to] = [position?.start.offset ?? 0, position?.end.offset ?? 0];
    return spans.some(({ start, end, id }) => id && start < to && from < end);
  }
</script>

{#snippet words(run: Run)}
  <span {@attach drawnFromReply(run)}>
    {#each piecesOfRun(run, spans) as { text, claimIds, isSought }, index (index)}
      {#if claimIds.length > 0 || isSought}<QuoteMark
          {text}
          {claimIds}
          {isSought}
        />{:else}<MarkedText {text} />{/if}
    {/each}
  </span>
{/snippet}

{#snippet inside(parent: Parents, depth: number)}
  {#each parent.children as child (child)}{@render element(child, depth + 1)}{/each}
{/snippet}

{#snippet row({ align }: Table, { children }: TableRow, isHead: boolean, depth: number)}
  <tr>
    {#each children as cell, column (cell)}
      <svelte:element
        this={isHead && cell.children.length > 0 ? "th" : "td"}
        style:text-align={align?.[column] ?? "start"}
      >
        {@render inside(cell, depth)}
      </svelte:element>
    {/each}
  </tr>
{/snippet}

{#snippet element(node: Nodes, depth: number)}
  {#if depth > DEEPEST}
    {@render words(runOf(node, parsed))}
  {:else if TAGS[node.type] && "children" in node}
    <svelte:element this={TAGS[node.type]} dir={node.type === "paragraph" ? "auto" : undefined}>
      {@render inside(node, depth)}
    </svelte:element>
  {:else if node.type === "heading"}
    <!-- A reply's headings are no part of the page's outline. -->
    <p dir="auto"><strong>{@render inside(node, depth)}</strong></p>
  {:else if node.type === "list"}
    <svelte:element this={node.ordered ? "ol" : "ul"} start={node.start}>
      {@render inside(node, depth)}
    </svelte:element>
  {:else if node.type === "listItem"}
    <li class={{ task: typeof node.checked === "boolean" }}>
      {#if typeof node.checked === "boolean"}
        <i
          data-icon={node.checked ? "done" : "action"}
          role="img"
          aria-label={node.checked ? t.status.done : t.type.action}
        ></i>
      {/if}{@render inside(node, depth)}
    </li>
  {:else if node.type === "code"}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must be reachable by keyboard) -->
    <pre tabindex="0">{@render words(runOf(node, parsed))}</pre>
  {:else if node.type === "inlineCode"}
    <code>{@render words(runOf(node, parsed))}</code>
  {:else if node.type === "table"}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must be reachable by keyboard) -->
    <div class="table" tabindex="0">
      <table>
        <tbody>
          {#each node.children as cells, index (cells)}{@render row(
              node,
              cells,
              index === 0,
              depth,
            )}{/each}
        </tbody>
      </table>
    </div>
  {:else if node.type === "link"}
    {#if !isWebAddress(node.url)}
      {@render inside(node, depth)}
    {:else if isQuoted(node)}
      <!-- The words lead to their claim, so the link stands beside them. -->
      {@render inside(node, depth)}<a
        href={node.url}
        target="_blank"
        rel="noreferrer"
        title={node.url}
        aria-label={node.url}
      >
        ↗
      </a>
    {:else}
      <a href={node.url} target="_blank" rel="noreferrer" title={node.url}>
        {@render inside(node, depth)}
      </a>
    {/if}
  {:else if node.type === "text" && parsed.formulas.length > 0}
    <MathsText
      run={runOf(node, parsed)}
      formulas={parsed.formulas}
      {spans}
      {words}
      drawnAs={({ start, end }) => drawnFrom(reply, () => [offset + start, offset + end])}
    />
  {:else if node.type === "break"}
    <br />
  {:else if node.type === "thematicBreak"}
    <hr />
  {:else if depth === 1}
    <p dir="auto">{@render words(runOf(node, parsed))}</p>
  {:else}
    {@render words(runOf(node, parsed))}
  {/if}
{/snippet}

{#if !isNeeded && !wasSeen}
  <p
    class="unparsed verbatim"
    style:--characters={source.length}
    {@attach drawnFromReply()}
    {@attach whenNearSight(() => (wasSeen = true))}
  >
    {source}
  </p>
{:else if isVerbatim}
  <p class="verbatim">{@render words(verbatimRun(source))}</p>
{:else}
  {@render inside(parsed.tree, 0)}
{/if}

<style>
  p,
  ul,
  ol,
  pre,
  blockquote,
  hr,
  .table {
    margin-bottom: 4px;
  }
  p {
    white-space: pre-line;
  }
  .verbatim {
    white-space: pre-wrap;
  }
  .unparsed {
    content-visibility: auto;
    contain-intrinsic-height: auto calc(var(--characters) * 0.5px);
  }
  strong,
  th {
    font-weight: 600;
  }
  ul,
  ol {
    padding-inline-start: 20px;
    list-style: revert;
  }
  li > * {
    margin-bottom: 0;
  }
  .task {
    list-style: none;
  }
  .task > i {
    float: left;
    margin: 2px 0 0 -18px;
  }
  blockquote {
    padding-inline-start: 8px;
    border-inline-start: 2px solid var(--line);
  }
  pre,
  code {
    border-radius: 4px;
    background: var(--wash);
    font-family: var(--mono);
    font-size: inherit;
  }
  code {
    padding: 0 2px;
  }
  pre {
    padding: 4px 8px;
    tab-size: 4;
  }
  pre,
  .table {
    overflow-x: auto;
    outline-offset: -2px;
  }
  table {
    border-collapse: collapse;
    overflow-wrap: normal;
  }
  th,
  td {
    min-width: 5em;
    padding: 2px 6px;
    border: 1px solid var(--line);
    vertical-align: top;
  }
  hr {
    border: 0;
    border-top: 1px solid var(--line);
  }
  a {
    color: var(--accent);
  }
</style>
