import assert from "node:assert/strict";
import { PRESETS } from "../../client-stub/connection/index.ts";
import { playUntil } from "../support/server.ts";
import { SECOND, clockedServer } from "../support/timers.ts";

const UNLIMITED = { planSeconds: 0, decisionSeconds: 0 };
const texts = ({ chat }) => chat.map(({ text }) => text);

async function finish([red, blue]) {
  await red.send({ type: "concede" });
  await blue.send({ type: "stop" });
}

describe("a table's audience", () => {
  let test;
  beforeEach(async () => (test = await clockedServer()));
  afterEach(() => test.dispose());
  const watch = (id, client = test.client()) => test.track(client.watch(id));

  describe("with a broadcast delay", () => {
    const DELAYED = { ...UNLIMITED, delaySeconds: 60, listed: true };

    it("sees each moment that much later, on joining too, and across a restart", async () => {
      const { id, players, clients } = await test.match(DELAYED);
      const early = await watch(id);
      await playUntil(players, ({ board }) => board.round === 1);
      const first = structuredClone({ board: players[0].view.board, events: players[0].events });
      await test.advance(30 * SECOND);
      await playUntil(players, ({ board }) => board.round === 2);
      await test.advance(29 * SECOND);
      assert.deepEqual([early.view.status, early.view.board, early.events], ["lobby", undefined, []]);

      await test.advance(2 * SECOND);
      await early.until(() => early.events.length > 0);
      await test.stop();
      await test.start();
      for (const spectator of [early, await watch(id), await watch(id, clients[0])]) {
        assert.deepEqual({ board: spectator.view.board, events: spectator.events }, first);
        assert.deepEqual(
          spectator.view.seats.map(({ deciding }) => deciding),
          ["", ""],
        );
      }
      assert.equal((await test.client().listedTables())[0].round, 0);

      await early.until(() => true);
      await test.advance(31 * SECOND);
      await early.until(({ board }) => board.round === 2);
      assert.deepEqual(early.events, players[0].events);
    });

    it("gets neither the replay nor the players' chat before it has seen the end", async () => {
      const { id, players, clients } = await test.match(DELAYED);
      const spectator = await watch(id);
      await finish(players);
      await players[0].say("good game");
      await assert.rejects(test.client().replay(id), /only once it is over/);
      assert.equal((await clients[0].replay(id)).events.at(-1).type, "matchEnded");

      await test.advance(60 * SECOND);
      await spectator.until(({ status }) => status === "finished");
      await players[0].say("thanks for watching");
      await spectator.until(() => spectator.chat.length > 0);
      assert.deepEqual(texts(spectator), ["thanks for watching"]);
      assert.equal((await test.client().replay(id)).events.at(-1).type, "matchEnded");
    });
  });

  describe("in chat", () => {
    it("is kept apart from the players during play, live and in the history", async () => {
      const { id, players, clients } = await test.match(UNLIMITED);
      const spectator = await watch(id);
      await spectator.say("Red should bank left", "Player 1");
      await players[0].say("<b>hello</b>", "Somebody else");
      await finish(players);
      await spectator.say("well played");
      for (const player of [players[1], await test.track(clients[1].connect(id))]) {
        await player.until(() => player.chat.length === 2);
        assert.deepEqual(
          player.chat.map(({ name, seat, text }) => [name, seat, text]),
          [
            ["Player 0", 0, "<b>hello</b>"],
            ["Spectator", null, "well played"],
          ],
        );
      }
      for (const each of [spectator, await watch(id)])
        assert.deepEqual(texts(each), ["Red should bank left", "well played"]);
    });

    it("keeps one author across connections, and is refused when too long or too fast", async () => {
      const { id } = await test.match(UNLIMITED);
      const client = test.client();
      const [first, second] = [await watch(id, client), await watch(id, client)];
      await assert.rejects(first.say("x".repeat(301)), /at most 300 characters/);
      for (const connection of [first, first, first, second, second]) await connection.say("hi");
      await assert.rejects(second.say("again"), /Wait a few seconds/);
      await test.advance(5 * SECOND);
      await second.say("again");
      assert.equal(new Set(second.chat.map(({ author }) => author)).size, 1);
    });
  });

  it("finds listed tables alone, with a way in only while a seat is free", async () => {
    const [host, guest] = [test.client(), test.client()];
    await host.openTable("Hidden");
    const { id } = await host.openTable("Open", { listed: true });
    const [{ invite, players }, ...others] = await guest.listedTables();
    assert.deepEqual([players, others], [["Open"], []]);
    await guest.takeSeat(id, invite, "Guest");
    assert.equal((await guest.listedTables())[0].invite, undefined);

    await (await test.track(host.connect(id))).send({ type: "freeSeat", seat: 1 });
    await assert.rejects(guest.takeSeat(id, invite, "Guest"), /removed you/);
  });

  it("follows the players to a rematch, which only they can open, and only once", async () => {
    const { id, players, clients } = await test.match({ minutes: 45 });
    await assert.rejects(clients[0].rematch(id), /only a finished match/);
    await finish(players);
    await assert.rejects(test.client().rematch(id), /Only a player/);
    const [next, same] = await Promise.all(clients.map((client) => client.rematch(id)));
    assert.deepEqual([same.id, (await watch(id)).view.rematch], [next.id, next.id]);

    const { view } = await test.track(clients[1].connect(next.id));
    assert.deepEqual(
      [view.status, view.settings.minutes, view.own.seat, view.own.fleet.name],
      ["lobby", 45, 1, PRESETS.klingon.name],
    );
    assert.notEqual(view.commitment, players[0].view.commitment);
    assert.deepEqual(
      (await clients[1].unfinishedTables()).map((table) => table.id),
      [next.id],
    );
  });

  it("sees totals from the table's price list, whichever a fleet names", async () => {
    const galaxy = (prices) => ({ name: "Galaxy", ships: [{ ship: "1002", cards: ["2003"] }], prices });
    const totals = async (format) => {
      const { players } = await test.match({ format }, [galaxy("later"), galaxy("2014")]);
      return players[0].view.board.sides.map(({ fleetTotal }) => fleetTotal);
    };
    assert.deepEqual(await totals({}), [26, 26]);
    assert.deepEqual(await totals({ prices: "later" }), [22, 22]);
  });

  it("never learns a face-down card or a card's mode, which their owner gets back after a restart", async () => {
    const kirk = { name: "Kirk", ships: [{ ship: "1002", cards: ["2011", "3001"] }] };
    const { id, players, clients } = await test.match(UNLIMITED, [kirk, PRESETS.klingon]);
    const [, captain, hidden] = players[0].view.board.ships[0].cards;
    await players[0].send({ type: "setCardMode", card: captain.uid, mode: "never" });
    await assert.rejects(players[1].send({ type: "setCardMode", card: captain.uid, mode: "always" }), /not yours/);
    await test.stop();
    await test.start();
    const { own } = (await test.track(clients[0].connect(id))).view;
    assert.deepEqual(own.cardSecrets, { faceDown: { [hidden.uid]: "3001" }, modes: { [captain.uid]: "never" } });
    for (const other of [await test.track(clients[1].connect(id)), await watch(id)]) {
      assert.doesNotMatch(JSON.stringify([other.view, other.events]), /\b3001\b"|Engage|never/);
    }
  });
});
