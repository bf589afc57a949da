import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PRESETS, Refused, Wolf359Client, receiptProblem } from "../../client-stub/connection/index.ts";
import { ensign } from "../../server/bots/ensign.ts";
import { verify } from "../../server/match/verify.ts";
import { openPrompt, startMatch } from "../support/server.ts";

const FLEETS = Object.values(PRESETS);
/** With no limits, every answer for a person's seat is one that this drill sent. */
const SETTINGS = { minutes: 0.1, planSeconds: 0, decisionSeconds: 0 };

/** Rejects after this long. A drill races it, so that it ends and cleans up whatever happens. */
export const stuckAfter = (time) => sleep(time, undefined, { ref: false }).then(() => assert.fail("Play is stuck."));

/** Matches played as fast as the server will take them, each checked against its replay. */
export class Load {
  acknowledged = 0;
  verified = 0;
  /** How often a connection was lost. */
  interruptions = 0;
  isStopped = false;
  readonly connections = new Set();
  readonly #url;
  readonly #pause;

  /** With `pause`, each player waits that many milliseconds before an answer. */
  constructor(url, pause = 0) {
    this.#url = url;
    this.#pause = pause;
  }

  async playMatch(people, bots) {
    const clients = Array.from({ length: people }, () => new Wolf359Client(this.#url));
    const { id, invite } = await this.retry(() => clients[0].openTable("Host", { ...SETTINGS, seats: people + bots }));
    const players = [];
    for (const client of clients) {
      await this.retry(() => client.takeSeat(id, invite, "Guest"));
      players.push(await this.connect(() => client.connect(id)));
    }
    const spectator = await this.connect(() => clients[0].watch(id));
    for (let seat = people; seat < people + bots; seat++) {
      await players[0].send({ type: "seatBot", seat, level: "ensign", fleet: FLEETS[seat] });
    }
    const { receipts } = await startMatch({ players }, FLEETS);
    const played = await this.playOut(players, spectator, receipts);
    this.check(await this.retry(() => clients[0].replay(id)), played);
  }

  /** Plays a started match to its end and disconnects. Gives what its people sent, and what everyone was shown. */
  async playOut(players, spectator, receipts) {
    const acknowledged = await Promise.all(players.map((player) => this.#playSeat(player)));
    const connections = [...players, spectator];
    for (const connection of connections) {
      await connection.until(() => connection.events.some(({ type }) => type === "matchEnded"));
      connection.close();
      this.connections.delete(connection);
    }
    return { id: spectator.id, acknowledged, receipts, logs: connections.map(({ events }) => events) };
  }

  check(replay, { id, acknowledged, receipts, logs }) {
    for (const [seat, inputs] of acknowledged.entries()) {
      const stored = replay.audit.inputs.filter((input) => input.seat === seat);
      assert.deepEqual(stored, inputs, `table ${id}: a command of seat ${seat} was lost or doubled`);
      assert.equal(receiptProblem(replay, receipts[seat]), undefined);
    }
    // A connection never fetches again what it has been shown.
    for (const log of logs) assert.deepEqual(log, replay.events, `table ${id}: something that was shown has changed`);
    const { outcome, message } = verify(replay);
    assert.equal(outcome, "sound", `table ${id}: ${message}`);
    this.verified++;
  }

  stop() {
    this.isStopped = true;
    for (const connection of this.connections) connection.close();
  }

  async #playSeat(player) {
    const inputs = [];
    for (;;) {
      const view = await player.until((each) => each.status === "finished" || openPrompt(each));
      if (view.status === "finished") return JSON.parse(JSON.stringify(inputs));
      const prompt = openPrompt(view);
      const answer = ensign(view.board, prompt, Math.random);
      if (this.#pause) await sleep(this.#pause);
      await player.answer(prompt, answer);
      inputs.push({ type: "answer", seat: prompt.seat, prompt: prompt.id, answer });
      this.acknowledged++;
    }
  }

  async connect(open) {
    const connection = await this.retry(open);
    this.connections.add(connection);
    connection.onChange(() => connection.state === "reconnecting" && this.interruptions++);
    if (this.isStopped) connection.close();
    return connection;
  }

  async retry(request) {
    for (; ; await sleep(50)) {
      try {
        return await request();
      } catch (error) {
        if (error instanceof Refused || this.isStopped) throw error;
      }
    }
  }
}
