import express, { type RequestHandler } from "express";
import helmet from "helmet";
import { LARGEST_MESSAGE } from "../../shared/protocol/limits.ts";
import type { AllowanceName, Allowances } from "../rooms/allowances.ts";
import { nestingProblem } from "../rooms/nesting.ts";
import { FOREIGN_ORIGIN, isForeign } from "../rooms/origin.ts";
import { HttpError } from "./errors.ts";
import { addressOf, callerOf } from "./player.ts";

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Nothing is upgraded to HTTPS, since a laptop on a LAN serves plain HTTP. */
export const securityHeaders: RequestHandler = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: { defaultSrc: SELF, objectSrc: NONE, baseUri: NONE, formAction: SELF, frameAncestors: NONE },
  },
  strictTransportSecurity: { includeSubDomains: false },
  xFrameOptions: { action: "deny" },
  // Browsers complain of these two on plain HTTP, and the app opens no window of another site.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

export type Spend = (name: AllowanceName) => RequestHandler;

export function spending(allowances: Allowances): Spend {
  return (name) => (request, _response, next) => allowances.spend(name, callerOf(request)).then(() => next());
}

/** What every request to the API must pass, cheapest first. */
export function apiGuards(allowances: Allowances, trustsProxy: boolean): RequestHandler[] {
  return [
    async (request, response, next) => {
      // Replies hold invites and keys.
      response.set("cache-control", "private, no-cache");
      await allowances.spend("requests", { address: addressOf(request), player: undefined });
      const isRead = request.method === "GET" || request.method === "HEAD";
      next(!isRead && isForeign(request, trustsProxy) ? new HttpError(403, FOREIGN_ORIGIN) : undefined);
    },
    express.json({ limit: LARGEST_MESSAGE }),
    (request, _response, next) => {
      const problem = nestingProblem(request.body);
      next(problem && new HttpError(400, `The request is malformed: ${problem}.`));
    },
  ];
}
