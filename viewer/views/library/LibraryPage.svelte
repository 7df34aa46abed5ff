<script lang="ts">
  import { CanvasError } from "../../../protocol/base/errors.ts";
  import type { Library } from "../../../protocol/wire/library.ts";
  import { ROUTES } from "../../../protocol/wire/routes.ts";
  import { ask, VersionMismatch } from "../../connection/api.ts";
  import { language, t } from "../../messages/index.ts";
  import { troubleOf, type Trouble } from "../../messages/trouble.ts";
  import { linkTo } from "../../connection/address.ts";
  import Advice from "../parts/Advice.svelte";
  import Splash from "../parts/Splash.svelte";
  import { keepPlace, LibrarySearch } from "./search.svelte.ts";
  import SearchResults from "./SearchResults.svelte";
  import StillOpen from "./StillOpen.svelte";

  const { key }: { key: string } = $props();

  const RETRY_MS = 2_000;
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const search = $derived(new LibrarySearch(key));
  let library = $state.raw<Library>();
  let standIn = $state.raw<Trouble>(t.loading);

  async function load(): Promise<void> {
    try {
      [library] = await Promise.all([ask(ROUTES.library, { key }), search.run()]);
      document.documentElement.dataset.theme = library.theme;
    } catch (error) {
      standIn = error instanceof CanvasError ? t.noCanvas : troubleOf(error);
      if (!(error instanceof CanvasError || error instanceof VersionMismatch))
        setTimeout(load, RETRY_MS);
    }
  }
  void load();
</script>

<svelte:head><title>{t.library} · Vibe Canvas</title></svelte:head>

{#if library}
  <main {@attach keepPlace}>
    <h1>{t.library}</h1>
    {#if library.canvases.length > 0}
      <input
        type="search"
        dir="auto"
        maxlength="500"
        aria-label={t.searchLibrary}
        placeholder={t.searchLibrary}
        bind:value={() => search.query, (query) => search.type(query)}
      />
    {/if}
    {#if search.trouble}<Advice {...search.trouble} />
    {:else if search.result}<SearchResults result={search.result} />
    {:else}
      <StillOpen {library} type="question" />
      <StillOpen {library} type="action" />
      <ul>
        {#each library.canvases as { id, title, updatedAt, overview, turns, claims } (id)}
          <li>
            <a href={linkTo(id)}>
              <h2 dir="auto">{title || t.untitled}</h2>
              {#if overview}<p dir="auto">{overview}</p>{/if}
              <span class="muted">
                <time datetime={updatedAt}>{dates.format(Date.parse(updatedAt) || 0)}</time>
                · {t.libraryCounts(turns, claims)}
              </span>
            </a>
          </li>
        {/each}
        {#each library.failures ?? [] as failure, index (index)}<li class="problem">
            {t.failure(failure)}
          </li>{/each}
      </ul>
    {/if}
    {#if library.canvases.length === 0}<Advice {...t.noCanvasYet} />{/if}
  </main>
{:else}
  <Splash {...standIn} />
{/if}

<style>
  main {
    height: 100%;
    padding: 28px max(16px, 50% - 360px);
    overflow-y: auto;
  }
  h1 {
    margin-bottom: 16px;
    font-size: 20px;
    font-weight: 650;
  }
  input {
    width: 100%;
    margin-bottom: 12px;
    padding: 9px 12px;
    border: 1px solid var(--muted);
    border-radius: 10px;
    background: var(--card);
    color: inherit;
    font: inherit;
  }
  input::placeholder {
    color: var(--muted);
  }
  ul,
  a {
    display: grid;
    gap: 10px;
  }
  a {
    gap: 4px;
    padding: 14px 16px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    box-shadow: var(--lift);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent);
  }
  h2 {
    font-size: 15px;
    font-weight: 600;
  }
</style>
