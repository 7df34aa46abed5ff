<!-- Whether the repository's decision records are current. -->
<script lang="ts">
  import { CanvasError } from "../../../protocol/base/errors.ts";
  import type { RecordsReport } from "../../../protocol/wire/records.ts";
  import { ROUTES } from "../../../protocol/wire/routes.ts";
  import { ask } from "../../connection/api.ts";
  import { t } from "../../messages/index.ts";
  import Card from "./Card.svelte";
  import { getProject } from "./context.ts";
  import type { Reading } from "./live-project.svelte.ts";
  import RecordsPreview from "./RecordsPreview.svelte";

  const { reading }: { reading: Reading } = $props();
  const { key } = getProject();
  const words = t.records;
  let report = $state.raw<RecordsReport>();
  let refusal = $state<string>();
  let isPreviewing = $state(false);
  let looks = 0;

  const NOTHING = { records: 0, rules: 0, changes: [], blocked: [] };
  const { records, rules, changes, blocked } = $derived(report ?? NOTHING);
  const behind = $derived(changes.length + blocked.length);
  // It takes its room before the answer comes, so that the page below does not jump.
  const isShown = $derived(
    report
      ? records + rules + behind > 0
      : reading.project.decisions.length + reading.project.rules.length > 0,
  );
  const standing = $derived.by(() => {
    if (behind === 0) return words.current(records, rules);
    const isFirst = changes.length > records && changes.every(({ kind }) => kind === "added");
    return isFirst ? words.unwritten : words.outdated(behind);
  });

  async function look(): Promise<RecordsReport | undefined> {
    const turn = ++looks;
    try {
      const found = await ask(ROUTES.records, { key });
      if (turn === looks) [report, refusal] = [found, undefined];
      return found;
    } catch (error) {
      // The page itself says so when the server is away.
      if (turn === looks && error instanceof CanvasError)
        [report, refusal] = [undefined, t.failure(error)];
      return undefined;
    }
  }

  /** The preview stands still, so it must not start from a report that is being replaced. */
  async function preview(): Promise<void> {
    report = (await look()) ?? report;
    isPreviewing = changes.length > 0;
  }

  $effect(() => {
    void reading.state;
    void look();
  });
</script>

<!-- The folder changes in an editor or a terminal, from which the user then comes back. -->
<svelte:window onfocus={look} />

{#if isShown}
  <Card title={words.title}>
    {#snippet status()}
      <span role="status">
        {#if report}{standing} ·
          <bdi>{report.folder}</bdi>{:else}{refusal ? words.unknown : words.checking}{/if}
      </span>
    {/snippet}
    {#snippet action()}
      {#if changes.length > 0}
        <button class="chip" onclick={preview}>{words.preview}</button>
      {/if}
    {/snippet}
    {#if refusal}<p class="problem">{refusal}</p>{/if}
    {#each blocked as { name, obstacle } (name)}
      <p class="problem"><bdi>{name}</bdi> {words.obstacles[obstacle]}</p>
    {/each}
  </Card>
{/if}
{#if isPreviewing && report}
  <RecordsPreview first={report} {look} onclose={() => (isPreviewing = false)} />
{/if}
