import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

// One script and one style sheet, with the icons inside it, so that the html export can embed both.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: "warn",
  plugins: [svelte()],
  build: {
    outDir: "../plugin/dist/viewer",
    emptyOutDir: true,
    modulePreload: false,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: { output: { entryFileNames: "viewer.js", assetFileNames: "viewer[extname]" } },
  },
});
