import { deflateRawSync } from "node:zlib";
import { Protocol } from "@colyseus/core";
import * as fc from "fast-check";
import { Packr } from "msgpackr";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { LARGEST_MESSAGE } from "../../shared/protocol/limits.ts";
import { frameOf } from "../bench/hosts/colyseus-wire.ts";
import { damaged, junk, mutated } from "../support/mutations.ts";

const KEY = "0".repeat(64);
const nested = (depth) => `${"[".repeat(depth)}${"]".repeat(depth)}`;
const request = (type, payload) => frameOf([Protocol.ROOM_REQUEST, 1], type, payload);
const withRawPayload = (...bytes) => Buffer.concat([request("command", null).subarray(0, -1), ...bytes]);

/** None can succeed. The tokens that are sent have no seat at `table` and no part in `event`. */
export function badHttp({ table, event }) {
  const bodies = {
    "/api/tables": { name: "Ann", settings: { seats: 2, format: { name: "open" } }, unknown: 1, other: 1 },
    "/api/events": { name: "Night", rounds: 99, minutes: -1 },
    "/api/trials": { fleet: PRESETS.klingon, unknown: 1, other: 1 },
    [`/api/tables/${table}/seats`]: { name: "Ann", invite: "wrong" },
    [`/api/tables/${table}/devices`]: { key: KEY },
    [`/api/tables/${table}/rematch`]: { any: 1 },
    [`/api/events/${event}/entrants`]: { name: "Ann", joinKey: "wrong" },
    [`/api/events/${event}/me`]: { type: "submitFleet", fleet: PRESETS.klingon },
    [`/api/events/${event}/claims`]: { key: KEY },
    [`/api/events/${event}/acts`]: { type: "pairRound", round: 1 },
  };
  const posts = Object.entries(bodies).map(([path, body]) => {
    const text = JSON.stringify(body);
    const bad = fc.oneof(
      { weight: 5, arbitrary: mutated(body).map((value) => JSON.stringify(value)) },
      fc.nat(text.length - 1).map((end) => text.slice(0, end)),
      fc.integer({ min: 17, max: 16_000 }).map(nested),
      fc
        .integer({ min: LARGEST_MESSAGE, max: 10 * LARGEST_MESSAGE })
        .map((size) => JSON.stringify({ name: "x".repeat(size) })),
    );
    return fc.record({ method: fc.constant("POST"), path: fc.constant(path), body: bad });
  });
  const valid = { method: "POST", path: "/api/tables", body: '{"name":"Ann"}' };
  const badHeaders = fc.constantFrom(
    { origin: "http://elsewhere.test" },
    { origin: "null" },
    { authorization: "Bearer short" },
    { "content-type": "text/plain" },
    { "content-type": "application/json; charset=unknown" },
    { "content-encoding": "gzip" },
    { "content-encoding": "unknown" },
  );
  const bomb = { ...valid, body: deflateRawSync(Buffer.alloc(2 ** 24)), headers: { "content-encoding": "deflate" } };
  const oddPaths = fc
    .tuple(
      fc.constantFrom("/api/tables/*/replay", "/api/tables/*/hint", "/api/events/*/me", "/assets/*", "/matchmake/*"),
      fc.oneof(
        fc.constantFrom("%", "%00", "..%2f..%2fpackage.json", "__proto__", "x".repeat(3000)),
        fc.stringMatching(/^z[\w%-]{1,50}$/),
      ),
    )
    .map(([path, part]) => ({ method: "GET", path: path.replace("*", part) }));
  const forbidden = fc.constantFrom(
    ...[`/api/tables/${table}/replay`, `/api/tables/${table}/hint`, "/metrics", "/monitor"].map((path) => ({
      method: "GET",
      path,
    })),
    { method: "DELETE", path: `/api/tables/${table}` },
    bomb,
  );
  return fc.oneof(
    ...posts,
    badHeaders.map((headers) => ({ ...valid, headers })),
    oddPaths,
    forbidden,
  );
}

/** None can succeed. `prompt` is open at the table, for a seat that is not the sender's. */
export function badMessages(prompt) {
  const command = (order) => request("command", { id: "abuse", order });
  const answer = { type: "answer", prompt: prompt.id, answer: prompt.default };
  const outOfPlace = fc.oneof(
    fc.constantFrom(
      answer,
      { type: "stop" },
      { type: "chooseFleet", fleet: PRESETS.klingon },
      { type: "ready", entropy: KEY },
      { type: "freeSeat", seat: prompt.seat },
      { type: "setCardMode", card: 9999, mode: "never" },
    ),
    fc.integer().map((id) => ({ ...answer, prompt: id })),
    mutated(answer),
    mutated({ type: "chooseFleet", fleet: PRESETS.klingon }),
  );
  const selfRepeating = Array.from({ length: 14 }).reduce((inner) => Array(50).fill(inner), []);
  const undecodable = fc.oneof(
    fc.integer({ min: 17, max: 30_000 }).map((depth) => withRawPayload(Buffer.alloc(depth, 0x91), Buffer.of(0))),
    // A list, a map, a text and bytes that each claim to be billions or millions long.
    fc
      .tuple(fc.constantFrom(0xdd, 0xdf, 0xdb, 0xc6), fc.constantFrom(0, 1, 0xff))
      .map(([kind, size]) => withRawPayload(Buffer.of(kind, size, 0xff, 0xff, 0xff))),
    fc.constant(withRawPayload(new Packr({ structuredClone: true, useRecords: false }).pack(selfRepeating))),
    fc.uint8Array({ maxLength: 60 }).map((bytes) => withRawPayload(bytes)),
    damaged(command(answer).subarray(10).toString("latin1")).map((text) => withRawPayload(Buffer.from(text, "latin1"))),
  );
  const fatal = fc.oneof(
    fc.constant(request("say", { text: "x".repeat(2 * LARGEST_MESSAGE) })),
    junk.map((payload) => frameOf([Protocol.ROOM_DATA], "unknown", payload)),
  );
  return fc.oneof(
    { weight: 20, arbitrary: outOfPlace.map(command) },
    { weight: 10, arbitrary: undecodable },
    {
      weight: 5,
      arbitrary: fc
        .tuple(fc.constantFrom("command", "say", "sync", "__proto__", "nothing"), junk)
        .map(([type, payload]) => request(type, payload)),
    },
    { weight: 2, arbitrary: fc.constant(request("say", { text: "x".repeat(301) })) },
    fatal,
  );
}
