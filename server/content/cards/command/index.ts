import type { Source } from "../../../rules/timing/source.ts";

export const commandCards: readonly Source[] = [];
