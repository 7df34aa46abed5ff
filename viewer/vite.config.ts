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
// Only the maths is apart: an export holds no replies, so it never asks for it.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: "warn",
  plugins: [svelte(), iconLicence],
  build: {
    outDir: "../plugin/dist/viewer",
    emptyOutDir: true,
    modulePreload: false,
    chunkSizeWarningLimit: 700,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      output: {
        entryFileNames: "viewer.js",
        chunkFileNames: "[name].js",
        assetFileNames: ({ names }) =>
          names[0] === "index.css" ? "viewer.css" : "[name][extname]",
      },
    },
  },
});
