import assert from "node:assert/strict";
import { PRESETS } from "../../client-stub/connection/index.ts";
import { verify } from "../../server/match/verify.ts";
import { rulesWith } from "../support/rules.ts";
import { answerDefault, deciding, isPlanning, playUntil, testServer } from "../support/server.ts";
import { sdkRoom } from "../support/wire.ts";

const count = (player, type) => player.events.filter((event) => event.type === type).length;
const answerTo = (prompt, answer = prompt.default) => ({ type: "answer", prompt: prompt.id, answer });

describe("commands", () => {
  let test;
  let isBroken;
  beforeEach(async () => {
    isBroken = () => false;
    const rules = rulesWith((event, state) => {
      if (isBroken(event, state)) throw new Error("a secret detail");
    });
    test = await testServer({ rules });
  });
  afterEach(() => test.dispose());

  it("gives each bad request its reason, and changes nothing", async () => {
    const { id, players } = await test.match();
    const answered = deciding(players);
    const stale = answered.view.own.prompt;
    await answerDefault(answered);
    await test.flush();
    const mover = deciding(players);
    const { prompt } = mover.view.own;
    const spectator = await test.track(test.client().connect(id));
    const [stored, views] = [await test.store.load(id), players.map(({ view }) => view)];
    for (const [sender, order, reason] of [
      [mover, answerTo(prompt, { ...prompt.default, x: -500 }), /does not allow/],
      [mover, answerTo(prompt, "pass"), /not an answer to a "place" prompt/],
      [answered, answerTo(stale), /no longer open/],
      [answered, answerTo(prompt), /not yours/],
      [spectator, answerTo(prompt), /Spectators cannot act/],
      [spectator, { type: "concede" }, /Spectators cannot act/],
      [mover, answerTo(prompt, { ...prompt.default, x: NaN }), /malformed: order\.answer/],
      [mover, { type: "concede", seat: 1 }, /malformed: order: Unrecognized key/],
      [mover, { type: "timeUp" }, /malformed: order\.type/],
      [mover, { type: "stop" }, /Only the last player left/],
      [mover, { type: "chooseFleet", fleet: PRESETS.romulan }, /already started/],
      [mover, answerTo(prompt, "x".repeat(40_000)), /too large/],
    ]) {
      await assert.rejects(sender.send(order), { name: "Refused", message: reason });
    }
    await test.flush();
    assert.deepEqual(await test.store.load(id), stored);
    assert.deepEqual(
      players.map(({ view }) => view),
      views,
    );
  });

  it("answers a request of the wrong shape or name with an error", async () => {
    const { id, clients } = await test.match();
    const room = await sdkRoom(clients[0], id);
    for (const payload of [undefined, null, 7, [], { order: { type: "concede" } }]) {
      await assert.rejects(room.request("command", payload), ({ reason }) => /malformed/.test(reason.message));
    }
    await assert.rejects(room.request("sync", { from: -1 }), ({ reason }) => /from/.test(reason.message));
    await assert.rejects(room.request("unknown", {}), /unknown/);
    assert.ok((await room.request("sync", { from: 0 })).events.length > 0);
  });

  it("applies instant, repeated and stale answers at most once, and every screen agrees", async () => {
    const { id, players } = await test.match();
    const spectator = await test.track(test.client().watch(id));
    for (let placed = 1; placed <= 6; placed++) {
      const mover = deciding(players);
      const results = await Promise.allSettled([1, 2, 3].map(() => answerDefault(mover)));
      assert.deepEqual(
        results.map(({ status }) => status),
        ["fulfilled", "rejected", "rejected"],
      );
      assert.equal(count(mover, "wreckPlaced"), placed);
      await test.flush();
    }
    await playUntil(players, ({ board }) => board.round === 3);
    await test.flush();
    const late = await test.track(test.client().watch(id));
    for (const each of [...players, spectator])
      assert.deepEqual([each.view.board, each.events], [late.view.board, late.events]);
  });

  it("acknowledges a command sent again under its id, even after a restart, and applies it once", async () => {
    const { id, clients, players } = await test.match();
    const { seat, prompt } = deciding(players).view.own;
    const command = { id: "once", order: answerTo(prompt) };
    const room = await sdkRoom(clients[seat], id);
    await Promise.all([room.request("command", command), room.request("command", command)]);
    await test.restart();
    await (await sdkRoom(clients[seat], id)).request("command", command);
    await test.flush();
    assert.equal(count(players[0], "wreckPlaced"), 1);
  });

  it("runs commands that arrive together one at a time, in order", async () => {
    const { id, players } = await test.matchAt(isPlanning);
    const { prompt } = players[0].view.own;
    const [{ ship, dial }] = prompt.ships;
    const plans = dial.map(({ maneuver }) => ({ ...prompt.default, [ship]: maneuver }));
    await Promise.all(plans.map((plan) => players[0].answer(prompt, plan)));
    assert.deepEqual(players[0].view.own.sealedAnswer, plans.at(-1));
    const { journal } = await test.store.load(id);
    assert.equal(journal.length, (await test.stored(id)).entries);
    assert.deepEqual(
      journal.slice(-plans.length).map((entry) => JSON.parse(entry).inputs[0].answer),
      plans,
    );
  });

  it("undoes the one command whose rule throws, and harms no other table", async () => {
    const doomed = [{ ...PRESETS.federation, name: "Doomed" }, PRESETS.klingon];
    const [{ id, clients, players }, other] = [await test.match({}, doomed), await test.match()];
    const mover = deciding(players);
    const [stored, view] = [await test.store.load(id), mover.view];
    // The wreck is on the board by the time that its event goes out.
    isBroken = ({ type }, { board }) => type === "wreckPlaced" && board.sides[0].fleetName === "Doomed";
    await assert.rejects(answerDefault(mover), {
      message: "The server hit a fault in its rules, so that command was undone.",
    });
    assert.deepEqual(
      test.faults.splice(0).map(({ message }) => message),
      ["a secret detail"],
    );
    assert.deepEqual([await test.store.load(id), mover.view], [stored, view]);
    await playUntil(other.players, isPlanning);

    isBroken = () => false;
    await answerDefault(mover);
    assert.equal(mover.view.board.obstacles.length, 1);
    await players[0].send({ type: "concede" });
    await players[1].send({ type: "stop" });
    assert.equal(verify(await clients[0].replay(id)).outcome, "sound");
  });
});
