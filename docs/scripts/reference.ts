// Prints docs/reference.md from the schemas, routes and commands that the product itself runs on.
import type { Command } from "commander";
import { format } from "prettier";
import * as z from "zod";
import { ERROR_STATUS, errorBodySchema } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import { FORMAT_VERSION, sessionSchema } from "../../protocol/facts/session.ts";
import { nameOf, notesHelp, OPERATIONS } from "../../protocol/operations/declarations.ts";
import { jsonExportSchema } from "../../protocol/wire/json-export.ts";
import { librarySchema, searchResultSchema } from "../../protocol/wire/library.ts";
import { factsSchema, ROUTES, type Route } from "../../protocol/wire/routes.ts";
import { erasureRequestSchema, erasureSchema, leftOutSchema } from "../../protocol/wire/sharing.ts";
import { buildProgram } from "../../server/cli/program.ts";
import { TOOLS, type Tool } from "../../server/mcp/tools/tools.ts";
import { shapeBlock, shapeCell } from "./shape.ts";

const PAST_THE_LIMIT: Record<keyof typeof LIMITS, [what: string, beyond: string]> = {
  userTextCharacters: ["Characters in a turn", "The call is refused."],
  turnsPerCanvas: ["Turns in a canvas", "The call is refused."],
  sessionFileBytes: ["Bytes in a session or conversation file", "The change or file is refused."],
  importBytes: [
    "Bytes in an imported file, or in a zip's conversations unpacked",
    "The file is refused.",
  ],
  importConversationBytes: [
    "Bytes in one conversation of an export, or one line of a transcript",
    "It is skipped and reported.",
  ],
  httpBodyBytes: ["Bytes in an HTTP body", "The request is refused."],
  textCharacters: [
    "Characters in a claim, quote or note",
    "The operation is skipped, or the note cut, with a warning.",
  ],
  spanCharacters: ["Characters that `…` stands for in a quote", "The quote is not found."],
  shortestErasure: [
    "Letters or digits that an erased text must have at least",
    "A shorter one is refused.",
  ],
  listedPlaces: ["Places listed in an erasure's preview", "The rest is counted."],
  nameCharacters: [
    "Characters in a title or id",
    "The operation is skipped with a warning. A canvas's title is cut.",
  ],
  operationsPerCall: ["Operations in a call", "The rest are skipped with a warning."],
  overviewCharacters: ["Characters in an overview", "It is cut."],
  projectionBytes: ["Bytes in a projection", "The rest is counted."],
  projectionClaims: ["Recent claims in a projection", "`query` recalls older ones."],
  mapNodes: ["Nodes in the default map", "The rest is behind a `+N`."],
  unfoldedQuotes: ["Quotes under an unfolded claim", "The rest is behind a count."],
  eventStreams: ["SSE streams on a port", "Further pages poll."],
};

const NAMED_REPLIES = new Map<z.ZodType, string>([
  [factsSchema, "[Facts](#facts)"],
  [librarySchema, "[Library](#library)"],
  [searchResultSchema, "[SearchResult](#searchresult)"],
  [leftOutSchema, "[LeftOut](#leftout)"],
  [erasureRequestSchema, "[ErasureRequest](#erasure)"],
  [erasureSchema, "[Erasure](#erasure)"],
]);

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

function toolSection([name, { description, input, unadvertised }]: [string, Tool]): string[] {
  return [
    `### ${name}`,
    description,
    shapeBlock("Arguments", input),
    ...(unadvertised
      ? ["It also takes these, which are not advertised:", shapeBlock("Arguments", unadvertised)]
      : []),
  ];
}

function routeRow({ method, path, meaning, body, reply }: Route): string[] {
  const cell = (schema?: z.ZodType): string =>
    schema ? (NAMED_REPLIES.get(schema) ?? shapeCell(schema)) : "";
  return [`\`${method} ${path}\``, meaning, cell(body), cell(reply)];
}

function helpBlock(command: Command): string {
  const help = command.configureHelp({ helpWidth: 100 }).helpInformation();
  return `\`\`\`text\n${help}\`\`\``;
}

const program = buildProgram();
const blocks = [
  "# Reference",
  "`npm run reference` generates this page from the schemas. [Protocol and file format](protocol.md) explains the rules behind it.",
  "## MCP tools",
  ...Object.entries<Tool>(TOOLS).flatMap(toolSection),
  "## Notes",
  table(
    ["Line", "Meaning"],
    notesHelp().map(([form, meaning]) =>
      [`\`${form}\``, meaning].map((cell) => cell.replaceAll("|", "\\|")),
    ),
  ),
  "## Operations",
  "The objects of `conceptOperations`. A line of notes is read into these, and judged alike.",
  table(
    ["`op`", "Fields"],
    OPERATIONS.map((declaration) => [
      `\`${nameOf(declaration)}\``,
      shapeCell(declaration.sent.omit({ op: true })),
    ]),
  ),
  "## HTTP routes",
  table(["Route", "Meaning", "Body", "Reply"], Object.values<Route>(ROUTES).map(routeRow)),
  "### Facts",
  "The fields of the [session file](#session-file), and:",
  shapeBlock("Facts", factsSchema.pick({ protocolVersion: true, since: true, credentials: true })),
  "### Library",
  shapeBlock("Library", librarySchema),
  "### SearchResult",
  shapeBlock("SearchResult", searchResultSchema),
  "### LeftOut",
  shapeBlock("LeftOut", leftOutSchema),
  "### Erasure",
  shapeBlock("ErasureRequest", erasureRequestSchema),
  shapeBlock("Erasure", erasureSchema),
  "### Errors",
  `The body is \`{ error: { ${Object.keys(errorBodySchema.shape.error.shape).join(", ")} } }\`.`,
  table(
    ["Code", "Status"],
    Object.entries(ERROR_STATUS).map(([code, status]) => [`\`${code}\``, String(status)]),
  ),
  "## Session file",
  `Format version ${FORMAT_VERSION}.`,
  shapeBlock("Session", sessionSchema),
  "## JSON export",
  shapeBlock("JsonExport", jsonExportSchema),
  "## Limits",
  "Characters are Unicode code points.",
  table(
    ["What", "Limit", "Past it"],
    Object.entries(PAST_THE_LIMIT).map(([name, [what, beyond]]) => [
      what,
      LIMITS[name as keyof typeof LIMITS].toLocaleString("en"),
      beyond,
    ]),
  ),
  "## Command line",
  "The exit code is 0 on success, 1 on failure and 2 for wrong usage.",
  ...[program, ...program.commands].map(helpBlock),
];
process.stdout.write(await format(blocks.join("\n\n"), { parser: "markdown", printWidth: 100 }));
