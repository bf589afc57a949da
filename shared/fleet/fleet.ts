import { z } from "zod";

export const MAX_SHIPS = 40;
export const MAX_CARDS = 40;
export const MAX_NAME_LENGTH = 100;

const cardId = z.string().min(1).max(100);
const cardIds = z.array(cardId).max(MAX_CARDS);

export const fleetSchema = z.object({
  name: z.string().max(MAX_NAME_LENGTH),
  ships: z
    .array(
      z.object({
        ship: cardId,
        /** Everything aboard: the captain, upgrades and command cards. */
        cards: cardIds,
      }),
    )
    .max(MAX_SHIPS),
  /** A legal fleet has one at most. */
  resources: cardIds.optional(),
  /** The cards on the Reinforcements Sideboard. */
  sideboard: cardIds.optional(),
});

export type Fleet = z.infer<typeof fleetSchema>;
export type FleetShip = Fleet["ships"][number];
