import type { Source } from "../../../rules/timing/source.ts";
import { beforeRolling } from "./before-rolling.ts";
import { opposing } from "./opposing.ts";
import { ownRerolls } from "./rerolls.ts";
import { results } from "./results.ts";
import { roundBonuses } from "./round-bonuses.ts";
import { roundPenalties } from "./round-penalties.ts";
import { standing } from "./standing.ts";
import { cyranoJones } from "./tribbles.ts";

export const diceCards: readonly Source[] = [
  ...standing,
  ...roundBonuses,
  ...roundPenalties,
  ...beforeRolling,
  ...opposing,
  ...ownRerolls,
  ...results,
  ...cyranoJones,
];
