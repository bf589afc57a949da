import type { IncomingMessage } from "node:http";

export const FOREIGN_ORIGIN =
  "This request came from another site's page. If a proxy is in between, it must pass the Host header on.";

/** A browser names the page that made the request. Other programs send no Origin, and carry nobody's credentials. */
export function isForeign({ headers }: IncomingMessage, trustsProxy: boolean): boolean {
  if (headers.origin === undefined) return false;
  const forwarded = trustsProxy && headers["x-forwarded-host"]?.toString().split(",")[0]?.trim();
  const origin = URL.parse(headers.origin);
  return !origin?.host || origin.host !== URL.parse(`${origin.protocol}//${forwarded || headers.host}`)?.host;
}
