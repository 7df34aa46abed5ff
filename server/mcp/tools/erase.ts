import { Erasure, STILL_ELSEWHERE } from "../../canvas/erase.ts";
import { eraseWithRecords, withoutRecordTitles } from "../../records/erasure.ts";
import { withoutTitle } from "../../records/names.ts";
import { STILL_IN_HISTORY } from "../../records/records.ts";
import type { Task } from "../../tasks/task.ts";
import type { Arguments } from "./tools.ts";

export async function handleErase(
  { turnId, text, everywhere, ...place }: Arguments<"vibe_canvas_erase">,
  task: Task,
): Promise<Record<string, unknown>> {
  task.refuseSubagent();
  const canvas = task.canvas(place);
  const workspace = task.workspaceOf(canvas);
  const erasure = new Erasure(workspace, canvas, { turnId, text, everywhere });
  const { remaining = [], inLongerWords = [] } = erasure.preview();
  const { revision, places, files, paths, canvases, records, otherPaths } = await eraseWithRecords(
    workspace,
    erasure,
    task.caller.turnId,
  );

  // The words themselves would bring part of the turn back to the model.
  const turnIds = remaining.flatMap((word) =>
    word.places.map((each) => each.turnId ?? "the title"),
  );
  const others = canvases.map(({ id, title, turnId }) => ({ sessionId: id, title, turnId }));
  const next = [
    places + files > 0 || (everywhere && others.length + records.length > 0)
      ? `Do not repeat it. Tell the user: ${STILL_ELSEWHERE}`
      : "Nothing on this canvas matched, so nothing was erased from it. Tell the user.",
    inLongerWords.length > 0 && `It stays inside ${inLongerWords.length} longer words or numbers.`,
    !everywhere &&
      others.length > 0 &&
      "So do the canvases in stillIn. If the user agrees, call again with everywhere: true.",
    records.length > 0 &&
      (everywhere
        ? STILL_IN_HISTORY
        : "The decision records in stillInRecords hold it. If the user agrees, call again with everywhere: true."),
    otherPaths.length > 0 && "So do the files in stillInFiles, which only the user can delete.",
    turnIds.length > 0 &&
      "Some of its rare words remain in wordsRemainIn. They can be erased as texts.",
  ];
  return {
    revision,
    places,
    files,
    // A name is made of its canvas's title, which may be what was erased.
    ...(paths.length > 0 && { deleted: paths.map(erasure.withoutIt) }),
    ...(others.length > 0 && { [everywhere ? "alsoErasedIn" : "stillIn"]: others }),
    // A record is named for its decision, so only its number is told.
    ...(records.length > 0 && {
      [everywhere ? "alsoErasedInRecords" : "stillInRecords"]: records.map(withoutTitle),
    }),
    ...(otherPaths.length > 0 && {
      stillInFiles: withoutRecordTitles(workspace, otherPaths).map(erasure.withoutIt),
    }),
    ...(turnIds.length > 0 && { wordsRemainIn: [...new Set(turnIds)] }),
    next: next.filter(Boolean).join(" "),
  };
}
