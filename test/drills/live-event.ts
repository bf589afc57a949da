import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PRESETS, Wolf359Client } from "../../client-stub/connection/index.ts";
import { sum } from "../bench/load.ts";

const FLEETS = Object.values(PRESETS);
export const MOST_ROUNDS = 12;

/** An event whose organizer and players carry on through any outage, as people would. */
export class LiveEvent {
  readonly #load;
  readonly #clients;
  readonly #host;
  readonly #played = new Map();
  #organizer;
  rounds = 0;

  constructor(url, load, players) {
    this.#load = load;
    this.#host = new Wolf359Client(url);
    this.#clients = Array.from({ length: players }, () => new Wolf359Client(url));
  }

  /** Everyone signs up at once, so that two servers write to the event together. */
  async open(minutes) {
    const { id, joinKey } = await this.#host.createEvent({ name: "Drill", rounds: MOST_ROUNDS, minutes });
    this.#organizer = this.#host.event(id);
    const enter = async (client, number) => {
      const { entrant } = await client.event(id).register(`Player ${number}`, joinKey);
      this.#clients[entrant.number] = client;
      await client.event(id).act({ type: "submitFleet", fleet: FLEETS[number % FLEETS.length] });
      await client.event(id).act({ type: "checkIn" });
    };
    await Promise.all([...this.#clients].map(enter));
  }

  async playRound() {
    const round = ++this.rounds;
    await this.#load.retry(() => this.#organizer.organize({ type: "pairRound", round }));
    const { tables } = (await this.#view()).rounds[round - 1];
    await Promise.all(tables.map((table) => this.#playTable(table)));
    while (!(await this.#view()).rounds[round - 1].tables.every(({ result }) => result)) await sleep(100);
  }

  /** Checks every match against its replay, and the standings against the matches. */
  async finish() {
    await this.#organizer.organize({ type: "finish" });
    const { rounds, standings } = await this.#view();
    const results = this.#clients.map(() => []);
    for (const { id, entrants } of rounds.flatMap(({ tables }) => tables)) {
      const replay = await this.#host.replay(id);
      this.#load.check(replay, this.#played.get(id));
      const { scores, winner } = replay.events.at(-1);
      for (const [seat, entrant] of entrants.entries()) results[entrant].push([scores[seat], Number(seat === winner)]);
    }
    assert.equal(standings.length, this.#clients.length);
    for (const { entrant, damage, wins, losses } of standings) {
      const total = (column) => sum(results[entrant].map((result) => result[column]));
      assert.deepEqual([damage, wins, wins + losses], [total(0), total(1), this.rounds], "a result did not count once");
    }
  }

  #view() {
    return this.#load.retry(() => this.#organizer.view());
  }

  async #playTable({ id, entrants }) {
    const load = this.#load;
    const players = await Promise.all(entrants.map((each) => load.connect(() => this.#clients[each].connect(id))));
    const spectator = await load.connect(() => this.#host.watch(id));
    const receipts = await Promise.all(players.map((player) => player.ready()));
    this.#played.set(id, await load.playOut(players, spectator, receipts));
  }
}
