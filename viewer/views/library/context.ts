import { createContext } from "svelte";
import type { ProjectItem } from "../../../protocol/wire/project.ts";
import type { Changes } from "./changes.svelte.ts";
import type { KeptPlace } from "./kept-place.ts";

/** What every part of the project's page shares. */
export interface ProjectContext {
  /** Opens the library's routes. */
  key: string;
  refresh: () => Promise<void>;
  place: KeptPlace;
  changes: Changes;
  itemAt: (ref: string) => ProjectItem | undefined;
  colourOf: (canvasId?: string) => string;
}

export const [getProject, setProject] = createContext<ProjectContext>();
