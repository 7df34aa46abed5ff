import { defineConfig } from "vite";

// Codex installs a plugin by copying it, so the bundle must run with no node_modules.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: "warn",
  ssr: { noExternal: true },
  build: {
    ssr: "main.ts",
    target: "node20",
    outDir: "../plugin/dist",
    emptyOutDir: true,
    minify: true,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      checks: { eval: false },
      output: { entryFileNames: "vibe-canvas.js", chunkFileNames: "[name].js" },
    },
  },
});
