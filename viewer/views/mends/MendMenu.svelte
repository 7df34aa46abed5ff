<!-- One menu that turns its pages in place, since a narrow pane has no room for a cascade. -->
<script lang="ts">
  import { flushSync, untrack } from "svelte";
  import { rewrittenAt } from "../../../protocol/facts/past.ts";
  import type { Selection } from "../../../protocol/wire/routes.ts";
  import { topicTitle } from "../../../protocol/graph/words.ts";
  import type { LiveCanvas } from "../../connection/live-canvas.svelte.ts";
  import { t } from "../../messages/index.ts";
  import { ignoreRepeatedClicks } from "../../reader/double-click.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { claimMenu, topicMenu, type MenuItem } from "./menus.ts";
  import IconButton from "../parts/IconButton.svelte";

  interface Page {
    title: string;
    items: MenuItem[];
    /** The item of the page before that leads here. */
    from?: number;
  }

  const { live, subject, opener }: { live: LiveCanvas; subject: Selection; opener: Element } =
    $props();
  const { mending } = getReader();
  const box = untrack(() => opener.getBoundingClientRect());
  const opensUp = box.top > innerHeight - box.bottom;
  /** It does not follow the canvas, so that no item moves under the pointer. A stale one is refused. */
  let pages = $state.raw([untrack(firstPage)]);
  const page = $derived(pages.at(-1) as Page);
  const writtenAt = untrack(() => rewrittenAt(live.session));
  let dialog: HTMLDialogElement;

  function firstPage(): Page {
    const { claims, topics } = live.graph.lookup;
    const claim = subject.kind === "claim" && claims.get(subject.id);
    if (claim) return { title: claim.text, items: claimMenu(live, claim) };
    const topic = topics.get(subject.id);
    return topic
      ? { title: topicTitle(topic, t), items: topicMenu(live, topic) }
      : { title: "", items: [] };
  }

  const buttons = (): HTMLElement[] => [...dialog.querySelectorAll<HTMLElement>("[role=menuitem]")];

  function turnTo(next: Page[], index: number): void {
    ignoreRepeatedClicks();
    pages = next;
    flushSync();
    buttons()[index]?.focus();
  }

  function back(): void {
    if (page.from !== undefined) turnTo(pages.slice(0, -1), page.from);
  }

  function choose(item: MenuItem, from: number): void {
    if ("items" in item)
      return turnTo([...pages, { title: item.label, items: item.items(), from }], 0);
    dialog.close();
    if ("fields" in item) mending.mend(item.fields);
    else mending.undo(item.undoes);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const all = buttons();
    const at = all.indexOf(target as HTMLElement);
    const item = page.items[at];
    const steps: Record<string, number> = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 };
    const step = steps[key];
    if (step !== undefined) all.at(step % all.length)?.focus();
    else if (key === "ArrowLeft" || key === "Backspace") back();
    else if (key === "ArrowRight" && item && "items" in item) choose(item, at);
    else if (/^\S$/u.test(key))
      [...all.slice(at + 1), ...all]
        .find(({ textContent }) => textContent.trim().toLowerCase().startsWith(key.toLowerCase()))
        ?.focus();
    else return;
    event.preventDefault();
  }

  $effect(() => {
    dialog.showModal();
    buttons()[0]?.focus();
  });

  // Its items may hold what was erased.
  $effect(() => {
    if (rewrittenAt(live.session) !== writtenAt) dialog.close();
  });
</script>

<dialog
  bind:this={dialog}
  class={opensUp ? "up" : "down"}
  aria-label={t.mend.menu}
  closedby="any"
  style:--left="{box.left}px"
  style:--gap="{(opensUp ? innerHeight - box.top : box.bottom) + 4}px"
  onclose={() => (mending.menu = undefined)}
  {onkeydown}
>
  <div class="title">
    {#if page.from !== undefined}
      <IconButton icon="back" label={t.mend.back} onclick={back} />
    {/if}
    <p class="one-line" dir="auto">{page.title}</p>
    <IconButton icon="close" label={t.close} onclick={() => dialog.close()} />
  </div>
  {#key page}
    <div role="menu" aria-label={page.title}>
      {#each page.items as item, index (item)}
        {#if item.heading}<p class="one-line muted" aria-hidden="true">{item.heading}</p>{/if}
        <button
          role="menuitem"
          tabindex={index === 0 ? 0 : -1}
          aria-haspopup={"items" in item ? "menu" : undefined}
          onclick={() => choose(item, index)}
        >
          {#if item.icon}<i data-icon={item.icon}></i>{/if}
          <bdi class="few-lines">{item.label}</bdi>
          {#if item.note}<small class="muted">{item.note}</small>{/if}
          {#if "items" in item}<i data-icon="next"></i>{/if}
        </button>
      {/each}
    </div>
  {/key}
</dialog>

<style>
  dialog {
    --width: min(330px, 100vw - 16px);
    /* In a low pane it covers its opener rather than shrink to a slit. */
    --offset: clamp(8px, var(--gap), 100vh - 380px);
    display: flex;
    flex-direction: column;
    inset: auto;
    left: clamp(8px, var(--left), 100vw - var(--width) - 8px);
    width: var(--width);
    max-height: min(560px, 100vh - var(--offset) - 8px);
    padding: 4px;
    border-radius: 12px;
  }
  dialog::backdrop {
    background: none;
  }
  .up {
    bottom: var(--offset);
  }
  .down {
    top: var(--offset);
  }
  .title {
    display: flex;
    align-items: center;
    margin-bottom: 3px;
    padding-bottom: 2px;
    border-bottom: 1px solid var(--line);
  }
  .title p {
    flex: 1;
    font-weight: 600;
  }
  .title p:first-child {
    padding-left: 8px;
  }
  [role="menu"] {
    overflow-y: auto;
  }
  [role="menu"] p {
    padding: 6px 8px 2px;
    font-weight: 600;
  }
  [role="menuitem"] {
    display: flex;
    gap: 7px;
    align-items: center;
    width: 100%;
    padding: 5px 8px;
    border-radius: 7px;
    outline-offset: -2px;
  }
  [role="menuitem"]:is(:hover, :focus-visible) {
    background: var(--wash);
  }
  bdi {
    flex: 1;
  }
  i,
  small {
    flex: none;
    color: var(--muted);
  }
</style>
