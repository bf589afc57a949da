import { z } from "zod";

const cardId = z.string().min(1).max(100);

export const fleetSchema = z.object({
  name: z.string().max(100),
  ships: z
    .array(
      z.object({
        ship: cardId,
        /** Everything aboard: the captain, upgrades and command cards. */
        cards: z.array(cardId).max(40),
      }),
    )
    .max(40),
});

export type Fleet = z.infer<typeof fleetSchema>;
export type FleetShip = Fleet["ships"][number];
