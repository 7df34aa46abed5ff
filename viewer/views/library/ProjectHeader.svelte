<script lang="ts">
  import { t } from "../../messages/index.ts";
  import Status from "../parts/Status.svelte";
  import type { LiveProject } from "./live-project.svelte.ts";
  import type { LibrarySearch } from "./search.svelte.ts";

  interface Props {
    status: LiveProject["status"];
    /** None while there is nothing to search. */
    search?: LibrarySearch;
    showsSections: boolean;
  }

  const { status, search, showsSections }: Props = $props();

  function goTo(section: string): void {
    const heading = document.getElementById(section);
    heading?.scrollIntoView();
    heading?.focus();
  }
</script>

<header>
  <h1><i data-icon="library"></i>{t.projectPage.title}</h1>
  <Status {status} />
  {#if search}
    <input
      type="search"
      dir="auto"
      maxlength="500"
      aria-label={t.searchLibrary}
      placeholder={t.searchLibrary}
      bind:value={() => search.query, (query) => search.type(query)}
    />
  {/if}
  {#if showsSections}
    <nav aria-label={t.projectPage.sectionsLabel}>
      {#each Object.entries(t.projectPage.sections) as [section, name] (section)}
        <button class="button" onclick={() => goTo(section)}>{name}</button>
      {/each}
    </nav>
  {/if}
</header>

<style>
  header {
    display: grid;
    grid-template: 44px / auto auto minmax(0, 1fr);
    column-gap: 10px;
    align-items: center;
    padding: 0 var(--gutter);
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  h1 {
    display: flex;
    gap: 6px;
    align-items: center;
    white-space: nowrap;
  }
  i {
    color: var(--accent);
  }
  input {
    justify-self: end;
    width: min(100%, 360px);
    height: 30px;
    padding: 0 10px;
    border: 1px solid var(--unpicked);
    border-radius: 8px;
    background: var(--card);
    color: inherit;
    font: inherit;
  }
  input::placeholder {
    color: var(--muted);
  }
  nav {
    display: flex;
    grid-column: 1 / -1;
    gap: 4px;
    margin: -2px -7px 4px;
  }
  @media (width >= 1160px) {
    nav {
      display: none;
    }
  }
</style>
