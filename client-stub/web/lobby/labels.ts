import type { Format, FormatChoice, FormatName } from "../../../shared/fleet/formats.ts";
import type { Settings } from "../../../shared/protocol/requests.ts";
import type { BotLevel } from "../../../shared/protocol/table.ts";

export const FORMAT_LABELS: Readonly<Record<FormatName, string>> = {
  open: "Open: 120 SP",
  collective: "Collective: 90 SP and a booster ship",
  "october-2014": "October 2014: 3 or more ships, 50 SP cap",
};

export const BOT_LABELS: Readonly<Record<BotLevel, string>> = {
  cadet: "Cadet (easy)",
  ensign: "Ensign (steady)",
  admiral: "Admiral (hard)",
};

export function delayNote({ delaySeconds }: Settings): string {
  return delaySeconds > 0 ? `, ${delaySeconds} s behind the players` : "";
}

export const FIGURE_LABELS: Readonly<Record<Exclude<keyof Format, "prices">, string>> = {
  limit: "Fleet limit (SP)",
  boosterLimit: "Booster ship (SP)",
  minShips: "Fewest ships",
  shipCap: "Cap on one ship (SP)",
  largeShipCost: "A large ship costs (SP)",
  largeShipUpgrades: "A large ship may add (SP)",
  orders: "Admiral’s Orders (0 or 1)",
  rerollToken: "Reroll tokens (0 or 1)",
};

export function describeFormat({ name = "open", prices, ...figures }: FormatChoice): string {
  const changes = Object.entries(figures).map(
    ([figure, value]) => `${FIGURE_LABELS[figure as keyof typeof figures]}: ${value ?? "none"}`,
  );
  if (prices === "later") changes.push("later prices");
  return changes.length === 0 ? FORMAT_LABELS[name] : `${FORMAT_LABELS[name]}, but ${changes.join(", ")}`;
}
