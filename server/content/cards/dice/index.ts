import type { Source } from "../../../rules/timing/source.ts";
import { examples } from "./examples.ts";

export const diceCards: readonly Source[] = [...examples];
