/** Enough for a fleet or a plan for forty ships. The server closes a socket that sends more. */
export const LARGEST_MESSAGE = 32 * 1024;
/** Bigger fleets would slow every table on the server, and outgrow the buffer that state is sent from. */
export const LARGEST_FLEET_POINTS = 300;
