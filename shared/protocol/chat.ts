export const LONGEST_CHAT_LINE = 300;

export interface ChatLine {
  /** Stands for one person at one table, so that they can be muted. */
  readonly author: string;
  readonly name: string;
  /** Null for a spectator. */
  readonly seat: number | null;
  readonly text: string;
  /** During play, players and spectators do not hear each other. */
  readonly audience: "players" | "spectators" | "all";
}
