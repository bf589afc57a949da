import type { EntrantAct, OrganizerActInput } from "../../shared/events/requests.ts";
import type { EventView, OwnView } from "../../shared/events/views.ts";
import { type Endpoint, callApi } from "./api.ts";

/** One person's way into one event. Each change answers with what they may now see. */
export class EventClient {
  readonly id: string;
  readonly #endpoint: Endpoint;

  constructor(endpoint: Endpoint, id: string) {
    this.id = id;
    this.#endpoint = endpoint;
  }

  view(): Promise<EventView> {
    return this.#call("");
  }

  own(): Promise<OwnView> {
    return this.#call("/me");
  }

  register(name: string, joinKey: string): Promise<OwnView> {
    return this.#call("/entrants", { name, joinKey });
  }

  claim(key: string): Promise<OwnView> {
    return this.#call("/claims", { key });
  }

  act(act: EntrantAct): Promise<OwnView> {
    return this.#call("/me", act);
  }

  organize(act: OrganizerActInput): Promise<OwnView> {
    return this.#call("/acts", act);
  }

  #call<Reply>(path: string, body?: object): Promise<Reply> {
    return callApi(this.#endpoint, `events/${encodeURIComponent(this.id)}${path}`, body);
  }
}
