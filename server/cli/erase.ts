import { erase, previewErasure, STILL_ELSEWHERE, type Erased } from "../erasure/erase.ts";
import { Workspaces } from "../store/workspaces.ts";
import { confirm } from "./confirm.ts";
import { counted, printResult, type JsonOption } from "./terminal.ts";

interface EraseOptions extends JsonOption {
  turn?: string;
  text?: string;
  yes?: boolean;
}

const extentOf = ({ places, files }: Erased): string =>
  counted(places, "place") +
  (files > 0 ? `, and ${counted(files, "saved export or backup file")}` : "");

export async function eraseFromCanvas(
  root: string,
  id: string,
  options: EraseOptions,
): Promise<void> {
  const canvas = new Workspaces().at(root).canvas(id);
  const target = { turnId: options.turn, text: options.text };
  if (!options.yes) {
    const warning = `This erases ${extentOf(await previewErasure(canvas, target))}. It cannot be undone.`;
    if (!process.stdin.isTTY)
      throw new Error(`${warning} Nothing was erased: pass --yes to go ahead.`);
    if (!(await confirm(`${warning} Erase?`))) throw new Error("Nothing was erased.");
  }
  const erased = await erase(canvas, target);
  printResult(
    options,
    erased,
    erased.places + erased.files > 0
      ? [`Erased ${extentOf(erased)}.`, STILL_ELSEWHERE]
      : ["The canvas holds none of that, and will keep it out."],
  );
}
