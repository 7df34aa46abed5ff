// The commands and their flags. Each command's code loads only when it runs, so `mcp` starts quickly.
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { resolve } from "node:path";
import { description, version } from "../../package.json";
import { EXPORT_FORMATS, LANGUAGES } from "../../protocol/base/vocabulary.ts";
import { printable } from "../base/printable.ts";
import { importArguments } from "./import-arguments.ts";

const EXIT = { failed: 1, usage: 2 };

function positiveInteger(value: string): number {
  if (!/^[1-9]\d*$/.test(value))
    throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(value);
}

export function buildProgram(): Command {
  const program = new Command("vibe-canvas")
    .description(description)
    .version(version)
    .option("--workspace <dir>", "the folder whose canvases to use (default: the current folder)")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (message, write) => write(printable(message)) })
    .showHelpAfterError("Run it with --help to see its usage.")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.usage));
  const namedWorkspace = (): string | undefined => program.opts<{ workspace?: string }>().workspace;
  const workspace = (): string => resolve(namedWorkspace() ?? ".");
  const json = new Option("--json", "print JSON");
  const language = (meaning: string): Option =>
    new Option("--lang <language>", meaning).choices(LANGUAGES);

  program
    .command("mcp")
    .description("serve the tools to an MCP host on stdio")
    .option("--workspace-from-host", "never fall back on the current folder")
    .action(async ({ workspaceFromHost }) =>
      (await import("../mcp/server.ts")).serveMcp(workspaceFromHost ? undefined : workspace()),
    );
  program
    .command("serve")
    .description("show the workspace's canvases, with no host running")
    .argument("[id]", "print this canvas's address in place of the library's")
    .addOption(json)
    .action(async (id, options) => (await import("./serve.ts")).serve(workspace(), id, options));
  program
    .command("list")
    .description("list the canvases, newest first")
    .addOption(json)
    .action(async (options) => (await import("./find.ts")).list(workspace(), options));
  program
    .command("search")
    .description("find claims and turns in all the canvases")
    .argument("<query...>")
    .option("--limit <count>", "the most matches to print (default: 20)", positiveInteger)
    .addOption(json)
    // A query may start with a dash, as `-5%` does. Only what looks like a flag is taken for one.
    .allowUnknownOption()
    .action(async (words, options, command) => {
      const flag = words.find((word: string) => /^--?[a-z][\w=-]*$/i.test(word));
      if (flag && !process.argv.includes("--")) command.error(`error: unknown option '${flag}'`);
      await (await import("./find.ts")).search(workspace(), words.join(" "), options);
    });
  program
    .command("project")
    .description("print what holds in this workspace's canvases, and what was ruled out")
    .addArgument(
      new Argument(
        "[switch]",
        "whether each new task here is recorded, and told what holds",
      ).choices(["on", "off"]),
    )
    .addOption(json)
    .action(async (state, options) =>
      state === undefined
        ? (await import("./project.ts")).printProject(workspace(), options)
        : (await import("./switch.ts")).switchProject(workspace(), state === "on", options),
    );
  program
    .command("records")
    .description("keep a numbered file for each decision, and a README with the rules")
    .argument(
      "[dir]",
      "their folder, from the workspace (default: the one last named, or docs/decisions)",
    )
    .option("--check", "write nothing, and exit 1 if they are out of date")
    .addOption(json)
    .action(async (folder, options) =>
      (await import("./records.ts")).keepRecords(workspace(), folder, options),
    );
  program
    .command("replay")
    .description(
      "play a conversation into a new canvas, in a temporary folder unless --workspace names one",
    )
    .argument("[file]", "a conversation file (default: the bundled sample)")
    .option("--brainstorm", "play the bundled brainstorm, in English")
    .option("--instant", "skip the pauses")
    .option("--exit", "stop after the last turn instead of serving on")
    .addOption(language("the sample's language (default: the system's)"))
    .addOption(json)
    .action(async (file, options) =>
      (await import("./replay.ts")).replay(namedWorkspace() && workspace(), file, options),
    );
  program
    .command("import")
    .description("make canvases of Codex, Claude Code, ChatGPT or Claude.ai conversations")
    .argument(
      "[file]",
      "a transcript, or an export or its folder (default: list this workspace's recent ones)",
    )
    .argument("[more...]", "more files, or which conversations to take, by number or title")
    .option(
      "--all",
      "take every conversation in the files, or with no file, all of this workspace's",
    )
    .addOption(json)
    .action(async (file, more, options, command: Command) => {
      const given = importArguments(file, more);
      if (options.all && given.choices.length > 0)
        command.error(
          `error: --all takes files and no choice, but there is no file ${given.choices[0]}`,
        );
      await (await import("./import.ts")).importFiles(workspace(), given, options);
    });
  program
    .command("export")
    .description("write a canvas in another format")
    .argument("<id>", "the canvas's id, or a start that no other id has")
    .addOption(
      new Option(
        "-f, --format <format>",
        "what to write (default: by --output's extension, or md)",
      ).choices(EXPORT_FORMATS),
    )
    .option("-o, --output <path>", "the file or folder to write to (default: standard output)")
    .addOption(language("the language of its headings (default: the canvas's)"))
    .action(async (id, options) =>
      (await import("./export.ts")).exportCanvas(workspace(), id, options),
    );
  program
    .command("erase")
    .description("erase a turn, or every occurrence of a text, from a canvas for good")
    .argument("<id>")
    .addOption(
      new Option(
        "--turn <id>",
        "the turn to erase: its id, such as t7, or its number on the page",
      ).conflicts("text"),
    )
    .option("--text <text>", "the text to erase, in any letter case")
    .option("--word <text...>", "more texts to erase in the same step")
    .option("--everywhere", "erase it in the workspace's other canvases and its records too")
    .option("-y, --yes", "do not ask first")
    .addOption(json)
    .action(async (id, options, command: Command) => {
      if (options.turn === undefined && options.text === undefined)
        command.error("error: give --turn or --text");
      await (await import("./erase.ts")).eraseFromCanvas(workspace(), id, options);
    });
  program
    .command("delete")
    .description("delete a canvas and its backups for good")
    .argument("<id>")
    .option("-y, --yes", "do not ask first (it asks only at a terminal)")
    .addOption(json)
    .action(async (id, options) =>
      (await import("./delete.ts")).deleteCanvas(workspace(), id, options),
    );
  program
    .command("doctor")
    .description(
      "check Node, the data folder, and the plugin and its hooks in Codex and Claude Code",
    )
    .addOption(json)
    .action(async (options) => (await import("./doctor.ts")).doctor(workspace(), options));
  return program;
}

export async function runCli(argv: string[]): Promise<void> {
  try {
    await buildProgram().parseAsync(argv);
  } catch (error) {
    const { printProblem } = await import("./terminal.ts");
    printProblem(error);
    process.exit(EXIT.failed);
  }
}
