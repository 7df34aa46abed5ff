import { readFileSync } from "node:fs";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, type Plugin } from "vite";

// Vite's own notices cover scripts only, and the icons come in through the style sheet.
const iconLicence: Plugin = {
  name: "icon-licence",
  generateBundle() {
    const source = readFileSync(new URL("../node_modules/lucide-static/LICENSE", import.meta.url));
    this.emitFile({ type: "asset", fileName: "LUCIDE-LICENSE.txt", source });
  },
};

// One script and one style sheet, with the icons inside it, so that the html export can embed both.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: "warn",
  plugins: [svelte(), iconLicence],
  build: {
    outDir: "../plugin/dist/viewer",
    emptyOutDir: true,
    modulePreload: false,
    chunkSizeWarningLimit: 600,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: { output: { entryFileNames: "viewer.js", assetFileNames: "viewer[extname]" } },
  },
});
