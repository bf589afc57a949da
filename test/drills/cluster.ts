import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../support/server.ts";
import { Topology } from "../support/topology.ts";
import { LiveEvent, MOST_ROUNDS } from "./live-event.ts";
import { Load, stuckAfter } from "./load.ts";

const BACK_WITHIN = 10_000;

/** The database itself notes any entry whose transaction did not renew the lease of the match's owner. */
const WATCH_OWNERS = `
  create table trespasses (match_id text, seq integer);
  create function check_owner() returns trigger language plpgsql as $$ begin
    if not exists (
      select from matches join hosts on hosts.id = owner
      where matches.id = new.match_id and hosts.xmin = pg_current_xact_id()::xid
    ) then insert into trespasses values (new.match_id, new.seq); end if;
    return new;
  end $$;
  create trigger check_owner after insert on journal for each row execute function check_owner()`;

/** Resolves once a connection has been lost and is back, or its match is over. */
function cameBack(connection) {
  const { promise, resolve } = Promise.withResolvers<void>();
  let wasLost = false;
  const stop = connection.onChange(() => {
    if (connection.state === "reconnecting") wasLost = true;
    else if (wasLost || connection.state === "closed") resolve();
  });
  return promise.finally(stop);
}

/** Each gives the milliseconds until play was back. */
function troubles(topology, load) {
  const isHealthy = async () => (await topology.health()).every((status) => status === 200);

  /** Strikes the process that has the most players, and times their way back to their seats. */
  async function strike(hit) {
    let [name, players] = ["", []];
    await eventually(async () => {
      const owned = await topology.query(
        "select matches.id, name from matches join hosts on hosts.id = owner where is_open = 1",
      );
      const seated = [...load.connections].filter(({ state, view }) => state === "connected" && view.own);
      const byOwner = Map.groupBy(seated, ({ id }) => owned.find((row) => row.id === id)?.name);
      [name, players] = [...byOwner].filter(([owner]) => owner).sort((a, b) => b[1].length - a[1].length)[0] ?? [];
      return players?.some(({ view }) => view.status === "playing");
    });
    const start = performance.now();
    const back = Promise.all(players.map(cameBack)).then(() => performance.now() - start);
    await hit(name);
    return { name, took: await Promise.race([back, sleep(3 * BACK_WITHIN, Infinity, { ref: false })]) };
  }

  async function outage(stop, start) {
    await stop();
    await eventually(async () => (await topology.health()).every((status) => status === 503));
    // A command that was stored just before may still be on its way back.
    await sleep(300);
    const acknowledged = load.acknowledged;
    await sleep(1000);
    assert.equal(load.acknowledged, acknowledged, "play went on during the outage");
    await start();
    const restarted = performance.now();
    await eventually(isHealthy);
    return performance.now() - restarted;
  }

  return {
    async kill() {
      const { name, took } = await strike((victim) => topology.stopGame(victim, "SIGKILL"));
      await topology.startGame(name);
      return took;
    },
    redisRestart: () => outage(topology.stopRedis, () => topology.startRedis()),
    async freeze() {
      const { name, took } = await strike((victim) => topology.games.get(victim).child.kill("SIGSTOP"));
      // It wakes with commands waiting in its sockets, for tables that are no longer its own.
      topology.games.get(name).child.kill("SIGCONT");
      await eventually(async () => (await topology.query("select from hosts")).length === 2 && isHealthy());
      return took;
    },
    postgresRestart: () =>
      outage(
        () => topology.postgres.stop(),
        () => topology.postgres.start(),
      ),
    async upgrade() {
      const { name, took } = await strike(async (victim) =>
        assert.equal(await topology.stopGame(victim, "SIGTERM"), 0),
      );
      await topology.startGame(name);
      return took;
    },
  };
}

/** Anything that is not the report of an outage is a fault of our own. */
function unexpected(logs) {
  const outage =
    /Redis cannot be reached|ECONNREFUSED|ECONNRESET|EPIPE|terminat|shutting down|starting up|not queryable|silent for too long|timeout/i;
  const isExpected = (line) =>
    line.startsWith("{") && (JSON.parse(line).level < 50 || outage.test(JSON.parse(line).err.message));
  return logs.filter((line) => !isExpected(line)).map((line) => `A server logged: ${line}`);
}

/** Runs an event behind nginx on two game processes, while each part of the cluster fails in turn. */
export async function clusterDrill({ quick }) {
  // Players pause for long enough that the event's rounds outlast the troubles.
  const size = quick
    ? { passes: 1, players: 6, minutes: 0.1, pause: 15 }
    : { passes: 8, players: 16, minutes: 0.75, pause: 60 };
  const topology = new Topology();
  const problems = [];
  const slowestMs = {};
  let [trials, load, event] = [0, undefined, undefined];
  try {
    await topology.start();
    await topology.query(WATCH_OWNERS);
    await topology.query("insert into journal values ('planted', 0, '')");
    assert.equal((await topology.query("delete from trespasses returning seq")).length, 1, "the watch sees nothing");
    load = new Load(topology.url, size.pause);
    event = new LiveEvent(topology.url, load, size.players);
    await event.open(size.minutes);

    let isTroubled = true;
    const play = async () => {
      while (isTroubled && event.rounds < MOST_ROUNDS) await event.playRound();
    };
    const makeTrouble = async () => {
      for (let pass = 0; pass < size.passes; pass++) {
        for (const [kind, trouble] of Object.entries(troubles(topology, load))) {
          const target = load.acknowledged + randomInt(10, 60);
          await eventually(() => load.acknowledged >= target);
          const took = Math.round(await trouble());
          console.error(`${kind}: back in ${took} ms`);
          trials++;
          slowestMs[kind] = Math.max(slowestMs[kind] ?? 0, took);
          assert.ok(took < BACK_WITHIN, `${kind}: play was back only after ${took} ms`);
        }
      }
      isTroubled = false;
    };
    const tooLong = stuckAfter(size.passes * 120_000);
    await Promise.race([Promise.all([play(), makeTrouble()]).then(() => event.finish()), tooLong]);
    for (const { match_id: id, seq } of await topology.query("select * from trespasses"))
      problems.push(`Entry ${seq} of ${id} was written by a server that did not own it.`);
  } catch (error) {
    problems.push(error.stack);
  } finally {
    load?.stop();
    await topology.stop();
  }
  problems.push(...unexpected(topology.logs));
  return {
    trials,
    problems,
    slowestMs,
    rounds: event?.rounds,
    commands: load?.acknowledged,
    matchesVerified: load?.verified,
  };
}
