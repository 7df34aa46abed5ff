import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { layers } from "./test/support/layers.js";

const within = (top, folders) =>
  folders.split(/\s+/).map((folder) => `${top}/${folder}`.replace("/.", ""));

/** Lowest first. */
const PROTOCOL = within(
  "protocol",
  "base facts ledger graph operations/quotes operations/notes operations/judges operations layout wire",
);
const SERVER = within(
  "server",
  `base store/migrations/001-from-original store/migrations store
  hosts/common hosts/chatgpt hosts/claude-ai hosts/claude hosts/codex hosts
  canvas/gate canvas/erasure canvas/intake canvas
  project/mentions project search projection exports records tasks/reconcile tasks import http mcp/tools mcp cli`,
);
const VIEWER = within(
  "viewer",
  `connection messages reader
  views/parts views/mends views/claims views/erasing views/options views/structure views/turns
  views/map views/news views/sharing views/library
  page .`,
);

const forbidImports = (regex, message) => ({
  "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
});

export default defineConfig(
  { ignores: ["plugin/dist"] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser }, globals: globals.browser },
    // It cannot tell a collection that is built once and then only read.
    rules: { "svelte/prefer-svelte-reactivity": "off" },
  },
  {
    files: ["{protocol,server,viewer}/**/*.{ts,svelte}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["{protocol,server}/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/no-floating-promises": "error" },
  },
  { plugins: { local: { rules: { layers } } } },
  {
    files: ["protocol/**"],
    rules: {
      "local/layers": ["error", PROTOCOL],
      ...forbidImports(
        "^(?!\\.|(zod|d3-hierarchy|fast-deep-equal|mdast(-util-[a-z-]+)?|micromark-extension-gfm)$)",
        "protocol/ runs in the page too.",
      ),
      "no-restricted-globals": ["error", "process", "Buffer", "window", "document"],
    },
  },
  { files: ["server/**"], rules: { "local/layers": ["error", [...PROTOCOL, ...SERVER]] } },
  {
    files: ["server/store/migrations/0*", "server/store/migrations/0*/**"],
    rules: forbidImports(
      "^(?!zod$|\\./[^/]+$|[./]+/(base/digest|protocol/(base/(text|typography)|operations/quotes/anchor))\\.ts$)",
      "A released migration keeps its own types and rules, so that its output cannot drift.",
    ),
  },
  {
    files: ["viewer/**"],
    ignores: ["viewer/vite.config.ts"],
    rules: {
      "local/layers": ["error", [...PROTOCOL, ...VIEWER]],
      ...forbidImports("^node:", "viewer/ runs in a browser."),
    },
  },
  {
    files: ["test/**", "docs/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
