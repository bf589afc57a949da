import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { receiptProblem } from "../../client-stub/connection/index.ts";
import { verify } from "../../server/match/verify.ts";
import { newSecret } from "../../shared/fairness/secret.ts";
import { boardAfter } from "../../shared/protocol/replay.ts";
import { settingsSchema } from "../../shared/protocol/requests.ts";
import { playUntil, seatAll, startMatch, testServer } from "../support/server.ts";

describe("a hosted match's replay", () => {
  let test;
  beforeEach(async () => (test = await testServer()));
  afterEach(() => test.dispose());

  /** Time runs out in the first round. */
  const BRIEF = { minutes: 0.0001 };

  it("holds what was shown, and opens without the rules after a restart", async () => {
    const { id, players } = await test.match(BRIEF);
    await playUntil(players);
    await test.restart({ rules: () => assert.fail("the rules ran") });
    const replay = await test.client().replay(id);
    const { view, events } = await test.track(test.client().watch(id));
    assert.deepEqual([replay.events, events], [players[0].events, players[0].events]);
    assert.deepEqual(boardAfter(replay.frames), view.board);
    assert.deepEqual([view.status, verify(replay).outcome], ["finished", "sound"]);
  });

  it("bears out each player's receipt, and a receipt catches a server that cheats", async () => {
    const { id, players, receipts } = await test.match(BRIEF);
    await playUntil(players);
    const replay = await test.client().replay(id);
    assert.deepEqual(
      receipts.map((receipt) => receiptProblem(replay, receipt)),
      [undefined, undefined],
    );
    const [seed, { entropy }] = [newSecret(), replay.audit];
    const forged = (audit, changes = {}) =>
      receiptProblem({ ...replay, ...changes, audit: { ...replay.audit, ...audit } }, receipts[0]);
    assert.match(forged({ seed }), /seed does not match the hash/);
    assert.match(forged({ seed }, { commitment: hash("sha256", seed) }), /not the one that was published/);
    assert.match(forged({ entropy: [newSecret(), entropy[1]] }), /your random value was not mixed/);
    assert.match(forged({ entropy: [...entropy, newSecret()] }), /a value that no seat sent/);
  });

  it("holds only what spectators saw until its event ends", async () => {
    const clients = [test.client(), test.client()];
    const { tables } = test.server;
    const table = await tables.open(hash("sha256", clients[0].token), "Ann", settingsSchema.parse(BRIEF), true);
    const { id, players, receipts } = await startMatch(await seatAll(table, clients, (opening) => test.track(opening)));
    const spectator = await test.track(test.client().watch(id));
    await playUntil(players);
    await test.restart();
    const withheld = await clients[0].replay(id);
    assert.deepEqual(Object.keys(withheld).sort(), [
      "commitment",
      "digest",
      "events",
      "format",
      "frames",
      "players",
      "rules",
    ]);
    assert.deepEqual([withheld.events, boardAfter(withheld.frames)], [spectator.events, spectator.view.board]);
    assert.ok(!JSON.stringify(withheld).includes((await test.stored(id)).seed));
    assert.deepEqual(
      [verify(withheld).outcome, receiptProblem(withheld, receipts[0])],
      ["partial", "the seed has not been revealed yet"],
    );

    await test.withTable(id, (hosted) => hosted.liftEmbargo());
    const whole = await clients[0].replay(id);
    assert.deepEqual([verify(whole).outcome, receiptProblem(whole, receipts[0])], ["sound", undefined]);
  });
});
