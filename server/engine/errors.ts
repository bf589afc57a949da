/** A request that is not allowed. Its message is for the user, and nothing has changed. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

/** A save's tape does not fit the steps that the rules run. */
export class TapeMismatch extends Error {
  override readonly name = "TapeMismatch";
}
