/** Enough for a fleet or a plan for forty ships. The server closes a socket that sends more. */
export const LARGEST_MESSAGE = 32 * 1024;
/** Bigger fleets would slow every table on the server. */
export const LARGEST_FLEET_POINTS = 300;
export const DEEPEST_NESTING = 16;
/** On one socket. A bot that plays a whole match at full speed stays under it. */
export const MOST_MESSAGES = { count: 1000, seconds: 10 };
/** In one match. A usual one takes about 100. */
export const MOST_COMMANDS_FOR_A_SEAT = 10_000;
