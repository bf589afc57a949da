import type { Source } from "../../../rules/timing/source.ts";
import { beams } from "./beams.ts";
import { blasts } from "./blasts.ts";
import { combinedFire } from "./combined-fire.ts";
import { firingOrder } from "./firing-order.ts";
import { gunnery } from "./gunnery.ts";
import { repeatedAttacks } from "./repeated-attacks.ts";
import { retaliation } from "./retaliation.ts";
import { directStrikes } from "./strikes.ts";
import { torpedoes } from "./torpedoes.ts";
import { tractorBeam } from "./tractor-beam.ts";

export const weaponCards: readonly Source[] = [
  ...beams,
  ...blasts,
  ...combinedFire,
  ...directStrikes,
  ...firingOrder,
  ...gunnery,
  ...repeatedAttacks,
  ...retaliation,
  ...torpedoes,
  ...tractorBeam,
];
