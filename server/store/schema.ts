export interface Database {
  matches: {
    id: string;
    /** 1 while it is a lobby or in play. */
    is_open: number;
    /** The host that has it in memory, and alone may write to it. */
    owner: string | null;
    /** When it must next act by itself, in service time. Its owner keeps track while it has one. */
    due_at: number | null;
    /** When its owner was last heard from, until the time since then has been given back to its players. */
    stalled_at: number | null;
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
    /** It rises with each write, so that two hosts cannot overwrite each other. */
    version: number;
    record: string;
  };
  journal: {
    match_id: string;
    seq: number;
    entry: string;
    /** What the entry changed in the record, unless the whole record was written with it. */
    change: string | null;
  };
  /** The running servers. A row is a lease on every match that names it as owner. */
  hosts: { id: string; name: string; reached: number };
  /** Who holds a seat where. A player is the hash of a token. */
  players: { player: string; match_id: string };
  /** One row. */
  service_time: {
    /** As far as the hosts that have left got. */
    reached: number;
    /** Filled and emptied again to test for free space. */
    ballast: string | null;
  };
}
