/** Nothing is wrong with the request, and sending it again later is safe. */
export class Unavailable extends Error {
  override readonly name: string = "Unavailable";
}

/** Storage failed, so the command was undone. */
export class StorageDown extends Unavailable {
  override readonly name = "StorageDown";

  constructor() {
    super("The server cannot save just now. Play resumes, with no time lost, as soon as it can.");
  }
}

export class TableMoving extends Unavailable {
  override readonly name = "TableMoving";
  /** The host that has the table, if one is known to. */
  readonly owner: string | undefined;

  constructor(owner?: string) {
    super("That table is moving to another server. Try again in a few seconds.");
    this.owner = owner;
  }
}

/** A client has had its share of something, for now. */
export class OverLimit extends Unavailable {
  override readonly name = "OverLimit";
  readonly retrySeconds: number;

  constructor(message: string, retrySeconds = 15) {
    super(message);
    this.retrySeconds = retrySeconds;
  }
}

export class NoSuchTable extends Error {
  override readonly name = "NoSuchTable";

  constructor() {
    super("There is no such table.");
  }
}
