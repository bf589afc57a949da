import type { Source } from "../../../rules/timing/source.ts";
import { adaptationCards } from "./adaptation.ts";
import { boardingCards } from "./boarding.ts";
import { borgQueen } from "./borg-queen.ts";
import { crewActionCards } from "./crew-actions.ts";
import { distractionCards } from "./distractions.ts";
import { protectionCards } from "./protection.ts";
import { recoveryCards } from "./recovery.ts";
import { sabotageCards } from "./sabotage.ts";
import { shieldCards } from "./shields.ts";
import { theftCards } from "./theft.ts";

export const raidCards: readonly Source[] = [
  ...adaptationCards,
  ...boardingCards,
  ...borgQueen,
  ...crewActionCards,
  ...distractionCards,
  ...protectionCards,
  ...recoveryCards,
  ...sabotageCards,
  ...shieldCards,
  ...theftCards,
];
