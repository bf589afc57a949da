export class NoSuchEvent extends Error {
  override readonly name = "NoSuchEvent";

  constructor() {
    super("There is no such event.");
  }
}

export class NotTheOrganizer extends Error {
  override readonly name = "NotTheOrganizer";

  constructor() {
    super("Only the organizer can do that.");
  }
}
