import { RECORD_ROUTES } from "../../protocol/wire/records.ts";
import { recordsFolderOf } from "../records/location.ts";
import { bodyOf } from "./body.ts";
import type { Handler, Unlock } from "./handler.ts";

export function recordHandlers(unlockedBy: Unlock): Record<keyof typeof RECORD_ROUTES, Handler> {
  return {
    async records(context) {
      const workspace = await unlockedBy(context);
      const { previewRecords } = await import("../records/records.ts");
      return previewRecords(workspace, recordsFolderOf(workspace));
    },

    async updateRecords(context) {
      const workspace = await unlockedBy(context);
      const { seen } = await bodyOf(context, RECORD_ROUTES.updateRecords);
      const { updateRecords } = await import("../records/records.ts");
      return updateRecords(workspace, recordsFolderOf(workspace), seen);
    },
  };
}
