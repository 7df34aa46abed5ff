import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

// A later block replaces the rule of an earlier one, so it passes on the patterns it inherits.
const forbidImports = (regex, message, ...inherited) => ({
  "no-restricted-imports": ["error", { patterns: [{ regex, message }, ...inherited] }],
});
const serverBoundary = {
  regex: "^\\..*/(viewer|test)/",
  message: "server/ shares code through protocol/ only.",
};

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
  {
    files: ["protocol/**"],
    rules: {
      ...forbidImports(
        "^(?!\\.|zod$|d3-hierarchy$)|/(server|viewer|test)/",
        "protocol/ may import only itself, zod and d3-hierarchy.",
      ),
      "no-restricted-globals": ["error", "process", "Buffer", "window", "document"],
    },
  },
  {
    files: ["server/**"],
    rules: forbidImports(serverBoundary.regex, serverBoundary.message),
  },
  {
    files: ["server/store/**"],
    rules: forbidImports("/intake/", "The store does not depend on intake.", serverBoundary),
  },
  {
    files: ["server/store/migrations/001-from-original/**"],
    rules: forbidImports(
      "^(?!zod$|\\./[^/]+$|[./]+/(digest|protocol/(text|quotes/(anchor|typography)))\\.ts$)",
      "A released migration keeps its own types and rules, so that its output cannot drift.",
    ),
  },
  {
    files: ["viewer/**"],
    ignores: ["viewer/vite.config.ts"],
    rules: forbidImports("^node:|/(server|test)/", "viewer/ shares code through protocol/ only."),
  },
  {
    files: ["test/**", "docs/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
