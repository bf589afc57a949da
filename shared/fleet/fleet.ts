import { z } from "zod";
import { PRICE_LISTS } from "./formats.ts";
import { ORDERS } from "./orders.ts";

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
  /** An Admiral's Order and the Reroll token are legal only where the format allows them. */
  order: z.enum(ORDERS).optional(),
  rerollToken: z.boolean().optional(),
  /** The table's price list, which decides initiative. The table sets it, and `normalizeFleet` drops it. */
  prices: z.enum(PRICE_LISTS).optional(),
});

export type Fleet = z.infer<typeof fleetSchema>;
export type FleetShip = Fleet["ships"][number];
