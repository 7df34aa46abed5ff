// Loaded into a server with --import, to stop it at the worst moment.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";

const { renameSync } = fs;
const { writeFile } = fs.promises;
let hasWaited = false;

if (process.env.INTERRUPT === "kill after commit")
  fs.renameSync = (from, to) => {
    renameSync(from, to);
    if (/sessions.*\.json$/.test(to)) process.kill(process.pid, "SIGKILL");
  };

// It goes on once the test has removed the file `waiting`.
if (process.env.INTERRUPT === "wait before export")
  fs.promises.writeFile = async (path, ...rest) => {
    if (!hasWaited && path.includes("/exports/")) {
      hasWaited = true;
      fs.writeFileSync("waiting", "");
      while (fs.existsSync("waiting")) await sleep(10);
    }
    return writeFile(path, ...rest);
  };
syncBuiltinESMExports();
