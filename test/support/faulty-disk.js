// Loaded into a server with --import, to make its file system fail as others do.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { FAULTY_CALLS, FAULT_CODE, FAULTS_IN_A_ROW } = process.env;

for (const name of FAULTY_CALLS.split(",")) {
  const faults = new Map();
  const failing =
    (call) =>
    (path, ...rest) => {
      faults.set(path, (faults.get(path) ?? 0) + 1);
      if (faults.get(path) > Number(FAULTS_IN_A_ROW)) return call(path, ...rest);
      throw Object.assign(new Error(`${FAULT_CODE}: ${name} '${path}'`), { code: FAULT_CODE });
    };
  const promised = failing(fs.promises[name]);
  fs.promises[name] = async (...args) => promised(...args);
  fs[`${name}Sync`] = failing(fs[`${name}Sync`]);
}
syncBuiltinESMExports();
