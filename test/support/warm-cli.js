// Runs the bundle's entry once for each message, in one process, so its chunks load only once.
import { once } from "node:events";
import { pathToFileURL } from "node:url";

const [node, , bundle] = process.argv;
const EXITED = new Error("The command has exited.");
let runs = 0;

async function run({ args, cwd, env }) {
  const result = { code: undefined, stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    process[name].write = (chunk) => {
      if (result.code === undefined) result[name] += chunk;
      return true;
    };
  process.exit = (code) => {
    result.code ??= code;
    throw EXITED;
  };
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, env);
  Object.assign(process, { argv: [node, bundle, ...args], exitCode: 0 });

  // It ends when a process would: once nothing is left to wait for.
  process.channel.unref();
  await import(`${pathToFileURL(bundle)}?${runs++}`).catch((error) => {
    if (error !== EXITED) throw error;
  });
  await once(process, "beforeExit");
  process.channel.ref();
  for (const signal of ["SIGINT", "SIGTERM"]) process.removeAllListeners(signal);
  return { ...result, code: result.code ?? process.exitCode };
}

process.on("message", async (command) => process.send(await run(command)));
