import { z } from "zod";

const points = z.int().min(0).max(10_000);
const noneOrOne = z.int().min(0).max(1);

export const PRICE_LISTS = ["2014", "later"] as const;
export type PriceList = (typeof PRICE_LISTS)[number];

export const formatSchema = z.strictObject({
  /** The most a fleet may cost, not counting a booster ship. */
  limit: points,
  /** The most a ship built from a dealt booster may cost; 0 when none is dealt. */
  boosterLimit: points,
  minShips: z.int().min(1).max(40),
  /** The most one ship may cost with everything aboard; null for no cap. */
  shipCap: points.nullable(),
  /** A ship that costs this much by itself may pass the cap... */
  largeShipCost: points,
  /** ...with this much aboard besides its captain and admiral. */
  largeShipUpgrades: points,
  prices: z.enum(PRICE_LISTS),
  /** How many Admiral's Orders a fleet may take. */
  orders: noneOrOne,
  /** How many Reroll tokens a fleet may hold. The organizer says who has earned one. */
  rerollToken: noneOrOne,
});

export type Format = z.infer<typeof formatSchema>;

const OPEN: Format = {
  limit: 120,
  boosterLimit: 0,
  minShips: 1,
  shipCap: null,
  largeShipCost: 43,
  largeShipUpgrades: 8,
  prices: "2014",
  orders: 0,
  rerollToken: 0,
};

export const FORMAT_NAMES = ["open", "collective", "october-2014"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  open: OPEN,
  collective: { ...OPEN, limit: 90, boosterLimit: 30 },
  "october-2014": { ...OPEN, minShips: 3, shipCap: 50 },
};

/** A named format and any figures changed from it, as an organizer or a command line gives them. */
export const formatChoiceSchema = formatSchema.partial().extend({ name: z.enum(FORMAT_NAMES).optional() });
export type FormatChoice = z.infer<typeof formatChoiceSchema>;

export function resolveFormat({ name = "open", ...figures }: FormatChoice): Format {
  const changed = Object.entries(figures).filter(([, value]) => value !== undefined);
  return formatSchema.parse({ ...FORMATS[name], ...Object.fromEntries(changed) });
}
