import assert from "node:assert/strict";
import { BOTS } from "../../server/bots/levels.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { eventually, isPlanning, playUntil, testServer } from "../support/server.ts";

describe("bots on a server", () => {
  let server;
  beforeEach(async () => (server = await testServer()));
  afterEach(() => server.dispose());

  it("seats an admiral, which plays to the end, and gives a lone player its hints", async () => {
    const { id, clients, players } = await server.lobby({}, 1);
    const [player] = players;
    await player.send({ type: "seatBot", seat: 1, level: "admiral", fleet: PRESETS.klingon });
    await player.send({ type: "chooseFleet", fleet: PRESETS.federation });
    await player.ready();
    await playUntil(players, (view) => isPlanning(view) && view.board.round === 3);
    const { board, own } = player.view;
    const expected = JSON.stringify({ prompt: own.prompt.id, answer: BOTS.admiral(board, own.prompt, Math.random) });
    await eventually(async () => JSON.stringify(await clients[0].hint(id)) === expected);
    await assert.rejects(server.client().hint(id), /no seat/);

    await player.send({ type: "concede" });
    await player.until(({ status }) => status === "finished");
    assert.ok(player.view.board.sides[1].score > 0);
  });

  it("gives no hint in a match against a person", async () => {
    const { id, clients } = await server.match();
    for (const client of clients) await assert.rejects(client.hint(id), /no other person/);
  });

  it("shows everyone the same live match between bots", async () => {
    const [{ id }, other] = await Promise.all([server.client().exhibition(), server.client().exhibition()]);
    assert.equal(other.id, id);
    const watcher = await server.track(server.client().watch(id));
    await watcher.until(({ board }) => board.obstacles.length === 2);
  });

  it("tests one fleet at a time, with figures that add up", async () => {
    const client = server.client();
    const both = await Promise.allSettled([client.testFleet(PRESETS.klingon), client.testFleet(PRESETS.klingon)]);
    assert.match(both.find(({ reason }) => reason).reason.message, /Another fleet/);
    const { games, wins, winRateInterval, damage, survival, ships } = both.find(({ value }) => value).value;
    assert.ok(winRateInterval[0] < wins / games && wins / games < winRateInterval[1]);
    assert.ok(damage.p10 < damage.median && damage.median < damage.p90);
    assert.ok(Math.abs(ships.reduce((sum, { meanDamage }) => sum + meanDamage, 0) - damage.mean) < 1e-6);
    assert.deepEqual(
      survival,
      survival.toSorted((a, b) => b - a),
    );
    assert.ok(survival[0] > 0.9 && survival[9] < 0.9);
    await assert.rejects(client.testFleet({ name: "None", ships: [] }), /no ships/);
  });
});
