import { SWITCH_ROUTES } from "../../protocol/wire/switch.ts";
import { hostsWithHooksOff } from "../hosts/hosts.ts";
import { turnProject } from "../project/switch.ts";
import { switchOf } from "../projection/switch.ts";
import { bodyOf } from "./body.ts";
import type { Handler, Unlock } from "./handler.ts";

export function switchHandlers(unlockedBy: Unlock): Record<keyof typeof SWITCH_ROUTES, Handler> {
  return {
    projectSwitch: async (context) => switchOf(await unlockedBy(context)),

    async turnProject(context) {
      const workspace = await unlockedBy(context);
      await turnProject(workspace, (await bodyOf(context, SWITCH_ROUTES.turnProject)).isOn);
      return switchOf(workspace);
    },

    async hooksOff(context) {
      const { place, folder } = await unlockedBy(context);
      return { hosts: await hostsWithHooksOff(place?.root ?? folder.path) };
    },
  };
}
