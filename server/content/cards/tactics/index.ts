import type { Source } from "../../../rules/timing/source.ts";
import { freeActionCards } from "./free-actions.ts";

export const tacticalCards: readonly Source[] = [...freeActionCards];
