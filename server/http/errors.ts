import type { ErrorRequestHandler } from "express";
import { ZodError } from "zod";
import { LARGEST_MESSAGE } from "../../shared/protocol/limits.ts";
import { describeIssues } from "../../shared/protocol/requests.ts";
import { Refusal } from "../engine/errors.ts";
import { NoSuchTable, OverLimit, Unavailable } from "../match/hosting/errors.ts";
import { NoSuchEvent, NotTheOrganizer } from "../tournament/errors.ts";

export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

function explain(error: unknown): [status: number, message: string] | undefined {
  if (error instanceof ZodError) return [400, describeIssues(error)];
  if (error instanceof NotTheOrganizer) return [403, error.message];
  if (error instanceof NoSuchTable || error instanceof NoSuchEvent) return [404, error.message];
  if (error instanceof Refusal) return [409, error.message];
  if (error instanceof OverLimit) return [429, error.message];
  if (error instanceof Unavailable) return [503, error.message];
  // Express's own errors, such as for a body that is too big or is not JSON, carry a status as ours do.
  const { status, message } = error as HttpError;
  if (status === 413) return [status, `The request is too large: the limit is ${LARGEST_MESSAGE / 1024} KB.`];
  return status >= 400 && status < 500 ? [status, message] : undefined;
}

export function answerErrors(report: (error: unknown) => void): ErrorRequestHandler {
  return (error: unknown, _request, response, _next) => {
    const explained = explain(error);
    if (!explained) report(error);
    const [status, message] = explained ?? [500, "The server hit a fault. Nothing was changed."];
    if (error instanceof OverLimit) response.set("retry-after", String(error.retrySeconds));
    response.status(status).json({ error: message });
  };
}
