import { setTimeout as sleep } from "node:timers/promises";

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
export const rounded = (number) => Number(number.toPrecision(3));
export const percentile = (numbers, share) =>
  rounded(numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length * share)]);

const PATIENCE = 30_000;

/** A recorded match at a host, with its players connected. */
export class PlayedTable {
  host;
  match;
  players;
  spectators = [];
  isBusy = false;
  #sent = 0;

  static async open(host, match, localAddress?) {
    return Object.assign(new PlayedTable(), { host, match, players: await host.seat(match, localAddress) });
  }

  get commandsLeft() {
    return this.match.inputs.length - this.#sent;
  }

  get isOver() {
    return this.commandsLeft === 0;
  }

  get clients() {
    return [...this.players, ...this.spectators];
  }

  /** Sends the next input and waits until everyone has the update. Returns the milliseconds until the rival had it. */
  async step() {
    this.isBusy = true;
    const input = this.match.inputs[this.#sent++];
    const start = performance.now();
    const updates = this.clients.map(
      (client) => new Promise<number>((resolve) => (client.onUpdate = () => resolve(performance.now() - start))),
    );
    const watchdog = setTimeout(() => {
      throw new Error(`No update followed ${JSON.stringify(input)}`);
    }, PATIENCE);
    await this.host.send(this.players[input.seat], input);
    const delays = await Promise.all(updates);
    clearTimeout(watchdog);
    this.isBusy = false;
    return delays[(input.seat + 1) % this.players.length];
  }

  async playOut() {
    while (!this.isOver) await this.step();
  }

  close() {
    return Promise.all(this.clients.map((client) => client.close()));
  }
}

export async function openTables(host, matches) {
  const tables = [];
  for (const match of matches) tables.push(await PlayedTable.open(host, match));
  // Lets the updates about joining arrive, so that none is taken for the answer to a command.
  await sleep(120);
  return tables;
}

/** What `work` cost the server, and what `clients` were sent meanwhile. */
export async function metered(host, clients, work) {
  const read = async () => ({
    cpuSeconds: (await host.probe()).cpuSeconds,
    bytes: sum(clients.map(({ bytes }) => bytes)),
    updates: sum(clients.map(({ updates }) => updates)),
  });
  const before = await read();
  await work();
  const after = await read();
  return Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]]));
}

/** Offers `perSecond` commands at random moments, whatever the server's pace, to the tables in turn. */
export async function paced(tables, { perSecond, seconds }, step = (table, _index) => table.step()) {
  const delays = [];
  const inFlight = new Set();
  const start = performance.now();
  for (let due = 0, turn = 0; due < seconds * 1000; due -= (Math.log(1 - Math.random()) * 1000) / perSecond) {
    const early = start + due - performance.now();
    if (early >= 1) await sleep(early);
    const index = turn++ % tables.length;
    if (tables[index].isBusy || tables[index].isOver) continue;
    const stepping = step(tables[index], index).then((delay) => {
      delays.push(delay);
      inFlight.delete(stepping);
    });
    inFlight.add(stepping);
  }
  await Promise.all(inFlight);
  return delays;
}
