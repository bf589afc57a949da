/** Storage failed, so the command was undone. Sending it again later is safe. */
export class StorageDown extends Error {
  override readonly name = "StorageDown";

  constructor() {
    super("The server cannot save just now. Play resumes, with no time lost, as soon as it can.");
  }
}

export class NoSuchTable extends Error {
  override readonly name = "NoSuchTable";

  constructor() {
    super("There is no such table.");
  }
}
