// Every way that a canvas's words get out: to other people in an export, or to the model.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect } from "vitest";

/** Each holds only some kinds of claim, so it may lack what the others must show. */
const SELECTIVE_FORMATS = ["adr", "tasks", "brief"];
const SHARED_FORMATS = ["md", "html", "svg", "mermaid", "canvas", ...SELECTIVE_FORMATS];

/** The viewer's code holds many words of its own. */
const withoutViewer = (text) =>
  text.replace(/<script type="module">[^]*?<\/script>|<style>[^]*?<\/style>/g, "");

/** Each shared export by format: as downloaded and as saved, each with its file name. */
export async function sharedExports({ server, canvas }) {
  const exports = {};
  for (const format of SHARED_FORMATS) {
    const response = await fetch(`${canvas.api}/export/${format}`);
    expect(response.status).toBe(200);
    const { path } = await server.tool("export", { format });
    exports[format] = [
      decodeURIComponent(response.headers.get("content-disposition")),
      withoutViewer(await response.text()),
      basename(path),
      withoutViewer(readFileSync(path, "utf8")),
    ].join("\n");
  }
  return exports;
}

/** What a tool tells the model, be it an answer or a refusal. */
export async function replyTo(server, ...request) {
  const { content, structuredContent } = await server.call(...request);
  return content[0]?.text ?? JSON.stringify(structuredContent) ?? "";
}

/** Each view of the whole canvas that the model can get. */
export async function modelViews({ server }) {
  return {
    projection: await server.projection(),
    changes: await server.projection({ sinceRevision: 0 }),
    get: await server.tool("get"),
    compaction: await server.hook({ source: "compact" }),
  };
}

/** Names every outlet that lets `out` through or lacks `shown`, so one failure tells all. */
export function expectOutlets(outlets, { out, shown }) {
  const namesWhere = (holds) => Object.keys(outlets).filter((name) => holds(outlets[name]));
  const leaking = out ? namesWhere((text) => out.test(text)) : [];
  const lacking = shown
    ? namesWhere((text) => !text.includes(shown)).filter(
        (name) => !SELECTIVE_FORMATS.includes(name),
      )
    : [];
  expect
    .soft({ leaking, lacking }, `${out} is in [${leaking}]; "${shown}" is not in [${lacking}]`)
    .toEqual({ leaking: [], lacking: [] });
}
