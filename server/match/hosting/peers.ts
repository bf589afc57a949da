import { Refusal } from "../../engine/errors.ts";
import { NoSuchTable, OverLimit, TableMoving, Unavailable } from "./errors.ts";

/** Work on a table, done by whichever server hosts it. What goes in and comes out must survive JSON. */
export type Operation<Input, Result> = (table: string, input: Input) => Promise<Result>;

export interface PeerRequest {
  readonly operation: string;
  readonly table: string;
  readonly input: unknown;
}

/** Each comes before any that it extends. */
const ERRORS = { Refusal, NoSuchTable, OverLimit, Unavailable, Error };
type Failure = keyof typeof ERRORS;
export type PeerReply = { readonly result: unknown } | { readonly failure: Failure; readonly message: string };

/** The other servers of a cluster. */
export interface Peers {
  /** Rejects if they cannot be reached. */
  check(): Promise<void>;
  /** Rejects if no reply comes in time. */
  ask(host: string, request: PeerRequest): Promise<PeerReply>;
  /** Takes the requests for `host`, instead of those for any earlier one. */
  serve(host: string, answer: (request: PeerRequest) => Promise<PeerReply>): Promise<void>;
}

function failureOf(error: unknown): Failure {
  return (Object.keys(ERRORS) as Failure[]).find((kind) => error instanceof ERRORS[kind]) ?? "Error";
}

export function replyWith(work: Promise<unknown>): Promise<PeerReply> {
  return work.then(
    (result) => ({ result }),
    (error: Error) => ({ failure: failureOf(error), message: error.message }),
  );
}

/** Gives the result, or throws the error, that the request would have had on this server. */
export async function forward(peers: Peers, host: string, request: PeerRequest): Promise<unknown> {
  const reply = await peers.ask(host, request).catch(() => {
    throw new TableMoving();
  });
  if (!("failure" in reply)) return reply.result;
  throw new ERRORS[reply.failure](reply.message);
}
