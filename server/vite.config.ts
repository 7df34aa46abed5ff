import { chmodSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

// npm would otherwise change the mode when it links the command, and leave a clone modified.
const executable: Plugin = {
  name: "executable",
  writeBundle: ({ dir }) => chmodSync(`${dir}/vibe-canvas.js`, 0o755),
};

// Codex installs a plugin by copying it, so the bundle must run with no node_modules.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: "warn",
  plugins: [executable],
  ssr: { noExternal: true },
  build: {
    ssr: "cli/main.ts",
    target: "node20",
    outDir: "../plugin/dist",
    emptyOutDir: true,
    minify: true,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      // Secretlint loads 900 KB to read key files, which is a rule that we never run.
      external: (id, importer) =>
        id.startsWith("./index-") && /preset-recommend.*index-/.test(importer ?? ""),
      checks: { eval: false },
      output: { entryFileNames: "vibe-canvas.js", chunkFileNames: "[name].js" },
    },
  },
});
