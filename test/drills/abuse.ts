import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Protocol } from "@colyseus/core";
import * as fc from "fast-check";
import { Wolf359Client } from "../../client-stub/connection/index.ts";
import { serveProcess } from "../support/process.ts";
import { deciding, seatAll, startMatch } from "../support/server.ts";
import { wiretap } from "../support/wire.ts";
import { badHttp, badMessages } from "./bad-requests.ts";
import { Load, stuckAfter } from "./load.ts";
import { readerProblems } from "./readers.ts";

const SEED = Number(process.env.SEED ?? 359);
const HEAP_MB = 128;
const PATIENCE = 5000;
/** Another loopback address, so that the honest players do not share its allowances. */
const agent = new Agent({ keepAlive: true, localAddress: "127.0.0.2" });

async function sendHttp(url, { method, path, body, headers }) {
  const authorization = `Bearer ${randomBytes(32).toString("hex")}`;
  const all = { "content-type": "application/json", authorization, ...headers };
  const sent = request(url, { method, path, headers: all, agent, signal: AbortSignal.timeout(PATIENCE) }).end(body);
  const [response] = await once(sent, "response");
  const reply = await text(response);
  assert.ok(response.statusCode >= 400 && response.statusCode < 500, `answered ${response.statusCode}: ${reply}`);
  assert.ok(JSON.parse(reply).error, "gave no reason");
  return response.statusCode;
}

/** Gives a function that sends a frame and expects it to be turned down, or the socket to be closed. */
function socketSender(client, table) {
  let socket;
  return async (frame) => {
    if (socket?.readyState !== WebSocket.OPEN) ({ socket } = await wiretap(client, table));
    const { promise, resolve, reject } = Promise.withResolvers();
    const onReply = ([code, , status]) => {
      if (code === Protocol.ROOM_RESPONSE)
        (status === 0 ? reject : resolve)(status === 0 ? new Error("accepted") : "rejected");
    };
    const onClose = (code) => resolve(`closed ${code}`);
    const timer = setTimeout(() => reject(new Error("no answer")), PATIENCE);
    socket.on("message", onReply).on("close", onClose).send(frame);
    return promise.finally(() => (clearTimeout(timer), socket.off("message", onReply).off("close", onClose)));
  };
}

/** Bad requests of every kind to a server of our own with little memory, while honest matches are played on it. */
export async function abuseDrill({ quick }) {
  const count = quick ? 3000 : 10_000;
  const problems = await readerProblems(SEED, quick ? 300 : 5000);
  const folder = mkdtempSync(join(tmpdir(), "wolf359-drill-"));
  const server = await serveProcess(folder, { env: { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` } });
  const load = new Load(server.url, 2);
  const answers = {};
  let [trials, slowestMs, isAbusing] = [0, 0, true];

  const sendAll = async (kind, share, send) => {
    for (const bad of await fc.sample(kind, { seed: SEED, numRuns: count * share })) {
      if (problems.length >= 10) return;
      const start = performance.now();
      await send(bad).then(
        (answer) => (answers[answer] = (answers[answer] ?? 0) + 1),
        (error) => problems.push(`${error.message} for ${JSON.stringify(bad).slice(0, 400)}`),
      );
      slowestMs = Math.max(slowestMs, Math.round(performance.now() - start));
      trials++;
    }
  };

  try {
    const clients = [new Wolf359Client(server.url), new Wolf359Client(server.url)];
    const table = await clients[0].openTable("Ann", { planSeconds: 0, decisionSeconds: 0 });
    const { players } = await startMatch(await seatAll(table, clients));
    const event = await clients[0].createEvent({ name: "Target" });
    const { seat, prompt } = deciding(players).view.own;
    const sight = async () => [
      players.map(({ view, events, chat }) => [view, events.length, chat]),
      await clients[0].event(event.id).view(),
    ];
    const before = await sight();

    const abuse = Promise.all([
      sendAll(badHttp({ table: table.id, event: event.id }), 0.4, (bad) => sendHttp(server.url, bad)),
      sendAll(badMessages(prompt), 0.4, socketSender(clients[1 - seat], table.id)),
      sendAll(badMessages(prompt), 0.2, socketSender(new Wolf359Client(server.url), table.id)),
    ]).finally(() => (isAbusing = false));
    const playHonestly = async () => {
      while (isAbusing) await load.playMatch(2, 0);
    };
    const died = once(server.child, "exit").then(() => assert.fail("The server died."));
    await Promise.race([Promise.all([abuse, playHonestly()]), died, stuckAfter(count * 40)]);
    assert.deepEqual(await sight(), before, "a bad request changed something");
    assert.equal(load.interruptions, 0, "an honest player was cut off");
  } catch (error) {
    problems.push(error.stack);
  } finally {
    load.stop();
    const { stderr } = await server.kill("SIGKILL");
    if (stderr) problems.push(`The server reported: ${stderr.slice(0, 3000)}`);
    rmSync(folder, { recursive: true });
  }
  return { trials, problems, answers, slowestMs, honestMatches: load.verified };
}
