<script lang="ts">
  const { title, advice }: { title: string; advice: string } = $props();
</script>

<div class="advice" role="status">
  <i data-icon="map"></i>
  <strong>{title}</strong>
  <p>{advice}</p>
</div>

<style>
  .advice {
    display: grid;
    gap: 6px;
    justify-items: center;
    max-width: 400px;
    margin: auto;
    padding: 24px;
    text-align: center;
  }
  i {
    width: 32px;
    height: 32px;
    margin-bottom: 6px;
    color: var(--accent);
  }
  strong {
    font-size: 15px;
    font-weight: 600;
  }
  p {
    color: var(--muted);
  }
</style>
