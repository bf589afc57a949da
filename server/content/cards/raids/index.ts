import type { Source } from "../../../rules/timing/source.ts";

export const raidCards: readonly Source[] = [];
