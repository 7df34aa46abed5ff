// Scripts that answer as Codex 0.177.3 and Claude Code 2.1.358 do.
import { version } from "../../package.json";

export const ID = "vibe-canvas@vibe-canvas";

export const claudeWith = (...plugins) =>
  `console.log(${JSON.stringify(JSON.stringify(plugins.map((plugin) => ({ id: ID, version, enabled: true, ...plugin }))))})`;

export function codexWith(plugins, hook = {}) {
  const installed = plugins.map((plugin) => ({ pluginId: ID, version, enabled: true, ...plugin }));
  const hooks = [
    { pluginId: ID, eventName: "stop", trustStatus: "trusted", enabled: true, ...hook },
  ];
  return `const result = ${JSON.stringify({ installed, config: {}, data: [{ hooks }] })};
if (process.argv[2] === "plugin") console.log(JSON.stringify(result));
else require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => console.log(JSON.stringify({ id: JSON.parse(line).id, result })));`;
}
