import { ROUTES } from "../../protocol/wire/routes.ts";
import { ask } from "./api.ts";

/** What the server takes for keys, tokens and passwords, by the turn that holds them. */
export class Credentials {
  byTurn = $state.raw(new Map<string, string[]>());
  private isAsking = false;
  private isStale = false;

  constructor(private readonly id: string) {}

  async refresh(): Promise<void> {
    this.isStale = true;
    if (this.isAsking) return;
    this.isAsking = true;
    while (this.isStale) {
      this.isStale = false;
      // The page says elsewhere that the server is gone, and asks again with the next revision.
      const { turns = [] } = (await ask(ROUTES.credentials, { id: this.id }).catch(() => {})) ?? {};
      if (turns.length + this.byTurn.size > 0)
        this.byTurn = new Map(turns.map(({ turnId, texts }) => [turnId, texts]));
    }
    this.isAsking = false;
  }
}
