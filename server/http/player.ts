import { hash } from "node:crypto";
import type { Request } from "express";
import ipaddr from "ipaddr.js";
import { secretSchema } from "../../shared/protocol/requests.ts";
import type { Caller } from "../rooms/allowances.ts";
import { HttpError } from "./errors.ts";

const EXPECTED = 'Send your token as "Authorization: Bearer" and 64 hex digits.';

/** A player is the hash of a secret token, so that neither memory nor the store keeps the token. */
export function optionalPlayer(request: Request): string | undefined {
  const header = request.get("authorization");
  if (header === undefined) return undefined;
  const token = secretSchema.safeParse(header.replace(/^Bearer /i, ""));
  if (!token.success) throw new HttpError(401, EXPECTED);
  return hash("sha256", token.data);
}

export function requirePlayer(request: Request): string {
  const player = optionalPlayer(request);
  if (player === undefined) throw new HttpError(401, EXPECTED);
  return player;
}

/** An IPv6 customer has a whole network of addresses, which count as one. */
export function addressOf({ ip = "" }: Request): string {
  if (!ipaddr.isValid(ip)) return "unknown";
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}

export function callerOf(request: Request): Caller {
  return { address: addressOf(request), player: optionalPlayer(request) };
}
