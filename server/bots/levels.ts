import type { BotLevel } from "../../shared/protocol/table.ts";
import { admiral } from "./admiral/admiral.ts";
import type { Bot } from "./bot.ts";
import { cadet } from "./cadet.ts";
import { ensign } from "./ensign.ts";

export const BOTS: Readonly<Record<BotLevel, Bot>> = { cadet, ensign, admiral };
