// Loaded into a server with --import. Like Windows it cannot flush a folder, and it logs what each one held.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";

const { fsync, openSync } = fs;
const paths = new Map();

fs.openSync = (path, ...rest) => {
  const file = openSync(path, ...rest);
  paths.set(file, path);
  return file;
};
fs.fsync = (file, done) => {
  if (!fs.fstatSync(file).isDirectory()) return fsync(file, done);
  const folder = paths.get(file);
  for (const name of fs.readdirSync(folder).filter((each) => each.endsWith(".json")))
    fs.appendFileSync(process.env.FLUSH_LOG, fs.readFileSync(join(folder, name)));
  done(Object.assign(new Error("EPERM: fsync"), { code: "EPERM" }));
};
syncBuiltinESMExports();
