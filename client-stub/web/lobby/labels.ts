import type { FormatName } from "../../../shared/fleet/formats.ts";
import type { BotLevel } from "../../../shared/protocol/table.ts";

export const FORMAT_LABELS: Readonly<Record<FormatName, string>> = {
  open: "Open: 120 SP",
  collective: "Collective: 90 SP and a booster ship",
  "october-2014": "October 2014: 3 or more ships, 50 SP cap",
};

export const BOT_LABELS: Readonly<Record<BotLevel, string>> = {
  cadet: "Cadet (easy)",
  ensign: "Ensign (steady)",
};
