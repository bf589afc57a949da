import assert from "node:assert/strict";
import { PRESETS } from "../../client-stub/connection/index.ts";
import { LOBBY_LIFETIME } from "../../server/match/table/record.ts";
import { verify } from "../../server/match/verify.ts";
import { rulesWith } from "../support/rules.ts";
import {
  answerDefault,
  deciding,
  eventually,
  isPlanning,
  openPrompt,
  playUntil,
  startMatch,
} from "../support/server.ts";
import { MINUTE, SECOND, clockedServer } from "../support/timers.ts";

const NO_LIMITS = { planSeconds: 0, decisionSeconds: 0 };
const logged = ({ events }, type) => events.filter((event) => event.type === type);
const seatsOf = (player, type) => logged(player, type).map(({ seat }) => seat);
const canSpendLock = (view) => openPrompt(view)?.options?.some(({ id }) => id === "spendLock");

describe("clocks", () => {
  let test;
  beforeEach(async () => (test = await clockedServer()));
  afterEach(() => test.dispose());

  const until = (time) => time - test.server.tables.time.now();
  const limitOf = ({ view }) => until(view.seats[view.own.seat].deadline);

  const planning = (settings?, fleets?) => test.matchAt(isPlanning, settings, fleets);

  async function leave(players) {
    for (const player of players) player.close();
    await eventually(() => test.server.tables.inMemory === 0);
  }

  it("runs a full hour from the first Planning Phase, and lets the round in progress finish", async () => {
    const { id, clients, players } = await test.match(NO_LIMITS);
    await test.advance(MINUTE);
    await playUntil(players, isPlanning);
    await test.advance(60 * MINUTE - 1);
    assert.deepEqual([until(players[0].view.endsAt), players[0].view.board.timeUp], [1, false]);
    await test.advance(1);
    assert.deepEqual([players[0].view.board.timeUp, players[0].view.status], [true, "playing"]);
    await playUntil(players);
    const replay = await clients[0].replay(id);
    assert.deepEqual([players[0].view.board.round, replay.events.at(-1).reason], [1, "time"]);
    assert.equal(verify(replay).outcome, "sound");
  });

  it("shows the time left by the server's clock, whatever the device's date", async () => {
    const { id } = await planning();
    await test.advance(100 * SECOND);
    const joined = performance.now();
    const spectator = await test.track(test.client().watch(id));
    const realNow = Date.now;
    Date.now = () => 0;
    const left = spectator.timeUntil(spectator.view.endsAt);
    Date.now = realNow;
    assert.ok(Math.abs(left - 3500 * SECOND) <= performance.now() - joined);
  });

  it("allows 45 seconds to decide and 3 minutes to plan, and then lets the ensign decide", async () => {
    const { players } = await test.match();
    const slow = deciding(players);
    await test.advance(45 * SECOND - 1);
    assert.deepEqual(logged(slow, "timedOut"), []);
    await test.advance(1);
    assert.deepEqual(
      slow.events.slice(-2).map(({ type, seat }) => [type, seat]),
      [
        ["timedOut", slow.view.own.seat],
        ["wreckPlaced", slow.view.own.seat],
      ],
    );
    await playUntil(players, isPlanning);
    await test.advance(MINUTE);
    await answerDefault(players[0]);
    await answerDefault(players[0]);
    await test.flush();
    assert.deepEqual([players[0].view.seats[0].deadline, limitOf(players[1])], [0, 2 * MINUTE]);
    await test.advance(2 * MINUTE);
    assert.equal(seatsOf(slow, "timedOut")[1], 1);
    assert.deepEqual(logged(slow, "seatAway"), []);
  });

  it("answers at once after two time-outs in a row, until the player is back", async () => {
    const { id, clients, players } = await test.match({ decisionSeconds: 5 });
    const absent = deciding(players).view.own.seat;
    const present = players[1 - absent];
    players[absent].close();
    await test.advance(5 * SECOND);
    await answerDefault(present);
    await test.advance(5 * SECOND);
    assert.deepEqual([seatsOf(present, "seatAway"), present.view.seats[absent].away], [[absent], true]);
    await playUntil([present], isPlanning);
    await test.advance(0);
    assert.deepEqual([seatsOf(present, "timedOut"), present.view.seats[absent].deciding], [[absent, absent], ""]);

    const back = await test.track(clients[absent].connect(id));
    await back.until(({ seats }) => !seats[absent].away);
    assert.deepEqual(seatsOf(back, "seatBack"), [absent]);
    await playUntil([present], () => present.view.seats[absent].deciding);
    await test.advance(0);
    assert.ok(limitOf(back) > 0);
  });

  it("gives no more time for backing in and out of a choice", async () => {
    const { players } = await test.matchAt(canSpendLock);
    const player = deciding(players);
    for (let left = 35; left > 0; left -= 10) {
      await test.advance(10 * SECOND);
      await player.answer(player.view.own.prompt, "spendLock");
      await player.answer(player.view.own.prompt, []);
      assert.equal(limitOf(player), left * SECOND);
    }
    await test.advance(5 * SECOND);
    assert.deepEqual(seatsOf(player, "timedOut"), [player.view.own.seat]);
  });

  it("shortens the limits of a seat that has used its share, and of no other", async () => {
    const { players } = await planning({ minutes: 4 });
    // A minute in which both are deciding costs each of them half.
    await test.advance(MINUTE);
    await answerDefault(players[1]);
    await test.advance(89 * SECOND);
    await answerDefault(players[1]);
    assert.deepEqual(
      players[1].view.seats.map(({ hurried }) => hurried),
      [false, false],
    );
    await test.advance(SECOND);
    await answerDefault(players[0]);
    assert.deepEqual(
      players[0].view.seats.map(({ hurried }) => hurried),
      [true, false],
    );
    await test.flush();
    await playUntil(players, (view) => view.own.seat === 0 && openPrompt(view));
    assert.equal(limitOf(players[0]), 10 * SECOND);
    await playUntil(players, (view) => view.board.round === 2 && isPlanning(view));
    await test.flush();
    assert.deepEqual(players.map(limitOf), [30 * SECOND, 3 * MINUTE]);
  });

  it("pauses only by agreement, charges nothing for it, and resumes at anyone's word", async () => {
    const { id, players } = await planning();
    await players[0].send({ type: "pause" });
    await players[1].send({ type: "resume" });
    await players[1].send({ type: "pause" });
    await test.advance(10 * SECOND);
    assert.equal(players[0].view.pausedAt, 0);
    await players[0].send({ type: "pause" });
    await assert.rejects(answerDefault(players[1]), /paused/);
    await test.jump(90 * MINUTE);
    await test.restart();
    assert.deepEqual(
      players.map((player) => player.timeUntil(player.view.endsAt)),
      [3590 * SECOND, 3590 * SECOND],
    );
    await players[1].send({ type: "resume" });
    assert.deepEqual([until(players[1].view.endsAt), limitOf(players[1])], [3590 * SECOND, 170 * SECOND]);
    assert.deepEqual(players[1].events.slice(-2), [{ type: "clockPaused" }, { type: "clockResumed", seat: 1 }]);
    assert.deepEqual(
      (await test.stored(id)).seats.map(({ timeUsed }) => timeUsed),
      [5 * SECOND, 5 * SECOND],
    );
  });

  it("gives a player who has conceded no hold on the clock", async () => {
    const { players } = await planning({}, [PRESETS.federation, PRESETS.klingon, PRESETS.romulan]);
    await players[2].send({ type: "concede" });
    for (const player of players.slice(0, 2)) await player.send({ type: "pause" });
    await assert.rejects(players[2].send({ type: "resume" }), /You have conceded/);
    assert.notEqual(players[2].view.pausedAt, 0);
  });

  it("sets no limit on a person who plays alone", async () => {
    const lobby = await test.lobby({ minutes: 2 }, 1);
    await lobby.players[0].send({ type: "seatBot", seat: 1, level: "cadet", fleet: PRESETS.klingon });
    const { players } = await startMatch(lobby);
    await playUntil(players, isPlanning);
    await test.advance(4 * MINUTE);
    const { seats, board } = players[0].view;
    assert.deepEqual(
      [seats[0].deadline, seats[0].hurried, board.timeUp, logged(players[0], "timedOut")],
      [0, false, true, []],
    );
  });

  it("finishes a match whose last player leaves after a concession, once time is up", async () => {
    const { id, clients, players } = await planning({ minutes: 10 });
    await players[0].send({ type: "concede" });
    await leave(players);
    await test.advance(10 * MINUTE);
    assert.equal((await clients[1].unfinishedTables()).length, 1);
    await test.advance(7 * MINUTE);
    const { events } = await clients[0].replay(id);
    assert.deepEqual([events.at(-1).winner, events.at(-1).reason], [1, "concession"]);
  });

  it("does not charge for the time that the server is down", async () => {
    const { players } = await planning();
    await test.advance(10.5 * SECOND);
    await test.restart({}, () => test.jump(120 * MINUTE));
    assert.deepEqual([until(players[0].view.endsAt), limitOf(players[0])], [3589.5 * SECOND, 169.5 * SECOND]);
    await test.advance(169.5 * SECOND);
    assert.deepEqual(seatsOf(players[0], "timedOut"), [0, 1]);
  });

  it("concedes for a no-show at the deadline with nobody connected, even after a restart", async () => {
    const { id, clients, players } = await test.match({ absenceMinutes: 0.5 });
    const noShow = deciding(players).view.own.seat;
    await leave(players);
    await test.restart();
    const conceded = async () => (await test.store.load(id)).journal.some((entry) => entry.includes("seatConceded"));
    // The seats time out in turn, so the first is away after three limits.
    await test.advance((3 * 45 + 29) * SECOND);
    assert.deepEqual([await conceded(), test.server.tables.inMemory], [false, 0]);
    await test.advance(SECOND);
    assert.equal(await conceded(), true);
    await test.advance(MINUTE);
    const replay = await clients[0].replay(id);
    assert.deepEqual([replay.events.at(-1).winner, replay.events.at(-1).reason], [1 - noShow, "concession"]);
    assert.deepEqual([verify(replay).outcome, test.server.tables.inMemory], ["sound", 0]);
  });

  it("expires a lobby that never starts", async () => {
    const { id, invite, clients, players } = await test.lobby({}, 1);
    await leave(players);
    await test.jump(LOBBY_LIFETIME - SECOND);
    assert.equal((await clients[0].unfinishedTables()).length, 1);
    await test.advance(SECOND);
    assert.deepEqual(await clients[0].unfinishedTables(), []);
    await assert.rejects(test.client().takeSeat(id, invite, "Late"), /expired/);
  });

  it("undoes a time-out whose rule throws, and tries again", async () => {
    let isBroken = true;
    const rules = rulesWith(({ type }) => assert.ok(!isBroken || type !== "wreckPlaced"));
    await test.restart({ rules });
    const { players } = await test.match({ decisionSeconds: 1 });
    await test.advance(2 * SECOND);
    assert.deepEqual([test.faults.splice(0).length, logged(players[0], "timedOut")], [1, []]);
    isBroken = false;
    await test.advance(4 * SECOND);
    assert.deepEqual([logged(players[0], "timedOut").length, players[0].view.board.obstacles.length], [1, 1]);
  });
});
