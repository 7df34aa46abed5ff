import { erase, STILL_ELSEWHERE } from "../../erasure/erase.ts";
import type { Task } from "../task.ts";
import type { Arguments } from "../tools.ts";

export async function handleErase(
  { turnId, text, ...place }: Arguments<"vibe_canvas_erase">,
  task: Task,
): Promise<Record<string, unknown>> {
  task.refuseSubagent();
  const erased = await erase(task.canvas(place), { turnId, text });
  return { ...erased, next: `Do not repeat it. Tell the user: ${STILL_ELSEWHERE}` };
}
