import type { Source } from "../../../rules/timing/source.ts";
import { armorCards } from "./armor.ts";
import { freeActionCards } from "./free-actions.ts";
import { interferenceCards } from "./interference.ts";
import { repairCards } from "./repairs.ts";
import { skillCards } from "./skill.ts";
import { tokenCards } from "./tokens.ts";
import { truceCards } from "./truces.ts";

export const tacticalCards: readonly Source[] = [
  ...armorCards,
  ...freeActionCards,
  ...interferenceCards,
  ...repairCards,
  ...skillCards,
  ...tokenCards,
  ...truceCards,
];
