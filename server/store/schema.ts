export interface Database {
  matches: {
    id: string;
    /** 1 while it is a lobby or in play. */
    is_open: number;
    /** When it must next act by itself, in service time. */
    due_at: number | null;
    /** When it was opened, while it is on the public list. */
    listed_at: string | null;
    summary: string;
    /** For a table of an event. */
    report: string | null;
    record: string;
  };
  events: {
    id: string;
    /** 1 while it has tables to watch over. */
    is_live: number;
    record: string;
  };
  journal: { match_id: string; seq: number; entry: string };
  /** Who holds a seat where. A player is the hash of a token. */
  players: { player: string; match_id: string };
  /** One row. */
  service_time: {
    reached: number;
    /** Filled and emptied again to test for free space. */
    ballast: string | null;
  };
}
