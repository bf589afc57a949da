import assert from "node:assert/strict";
import { newSecret } from "../../shared/fairness/secret.ts";
import { testServer } from "../support/server.ts";

describe("the HTTP routes", () => {
  let test;
  before(async () => (test = await testServer()));
  after(() => test.dispose());

  const call = (path, body?, authorization = `Bearer ${newSecret()}`) =>
    fetch(test.url + path, {
      headers: { "content-type": "application/json", ...(authorization && { authorization }) },
      ...(body !== undefined && { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) }),
    });
  const opening = (settings) => ["/api/tables", { name: "Ann", settings }];

  for (const [fault, request, status, reason] of [
    ["no token", ["/api/tables", { name: "Ann" }, ""], 401, /Authorization: Bearer/],
    ["a short token", ["/api/tables", undefined, "Bearer 1234"], 401, /64 hex digits/],
    ["a body that is not JSON", ["/api/tables", "{"], 400, /JSON/],
    ["a huge body", ["/api/tables", { name: "x".repeat(40_000) }], 413, /too large/],
    ["a blank name", ["/api/tables", { name: "  " }], 400, /^name: must not be empty/],
    ["a name with control characters", ["/api/tables", { name: "A\u0000n" }], 400, /^name: must not hold control/],
    ["five seats", opening({ seats: 5 }), 400, /^settings\.seats/],
    ["an unknown setting", opening({ embargoed: true }), 400, /embargoed/],
    ["an unknown format", opening({ format: { name: "chaos" } }), 400, /^settings\.format\.name/],
    ["a negative limit", opening({ format: { limit: -1 } }), 400, /^settings\.format\.limit/],
    [
      "giant fleets",
      opening({ format: { name: "collective", limit: 280 } }),
      400,
      /^settings\.format: .* at most 300 SP/,
    ],
    ["an unknown table", ["/api/tables/abc/connections", {}], 404, /no such table/],
    ["an impossible table", ["/api/tables/a%00b/replay"], 404, /no such table/],
    ["a broken address", ["/api/tables/%zz/replay"], 400, /decode/],
    ["an unknown page", ["/package.json"], 404, /nothing at this address/],
  ] as const) {
    it(`answers ${status} to ${fault}`, async () => {
      const response = await call(...request);
      assert.equal(response.status, status);
      assert.match((await response.json()).error, reason);
      assert.equal(test.server.tables.inMemory, 0);
    });
  }

  it("serves the web app at each page's address, and keeps that address from other sites", async () => {
    for (const page of ["/", "/play/abc", "/watch/abc", "/replay/abc"]) {
      const { status, headers } = await call(page);
      assert.deepEqual(
        [status, headers.get("content-type"), headers.get("referrer-policy")],
        [200, "text/html; charset=utf-8", "no-referrer"],
      );
    }
  });

  it("lists a player's own unfinished tables, with names as they were typed", async () => {
    const { id, clients, players } = await test.match();
    const name = `<b>Zoë</b> '"🖖`;
    const lobby = await clients[0].openTable(name);
    const listed = async (client) =>
      (await client.unfinishedTables()).map((table) => [table.id, table.status, table.players]);
    assert.deepEqual(await listed(clients[0]), [
      [lobby.id, "lobby", [name]],
      [id, "playing", ["Player 0", "Player 1"]],
    ]);
    assert.deepEqual(await listed(test.client()), []);
    await players[0].send({ type: "concede" });
    await players[1].send({ type: "stop" });
    assert.deepEqual(await listed(clients[1]), []);
    const { headers } = await call(`/api/tables/${id}/replay`, undefined, "");
    assert.match(headers.get("content-disposition"), new RegExp(`^attachment; filename="?wolf359-${id}.json`));
  });
});
