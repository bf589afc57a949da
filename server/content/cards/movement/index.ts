import type { Source } from "../../../rules/timing/source.ts";
import { absences } from "./absences.ts";
import { cloaks } from "./cloaks.ts";
import { dialCards } from "./dials.ts";
import { energyWeb } from "./energy-web.ts";
import { extraManeuvers } from "./extra-maneuvers.ts";
import { hazardCards } from "./hazards.ts";
import { mines } from "./mines.ts";
import { substitutions } from "./substitutions.ts";

export const movementCards: readonly Source[] = [
  ...absences,
  ...cloaks,
  ...dialCards,
  ...energyWeb,
  ...extraManeuvers,
  ...hazardCards,
  ...mines,
  ...substitutions,
];
