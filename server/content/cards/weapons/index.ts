import type { Source } from "../../../rules/timing/source.ts";
import { torpedoes } from "./torpedoes.ts";

export const weaponCards: readonly Source[] = [...torpedoes];
