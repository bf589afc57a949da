import { createContext } from "preact";
import type { CardMode } from "../../../shared/protocol/prompts.ts";
import type { CardSecrets } from "../../../shared/protocol/table.ts";

export interface OwnCards extends CardSecrets {
  readonly seat: number;
  readonly setMode: (card: number, mode: CardMode) => Promise<void>;
}

/** What the viewer alone knows of their cards, and may set. A spectator or a replay has none. */
export const OwnCardsContext = createContext<OwnCards | undefined>(undefined);
