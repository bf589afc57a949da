import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Wolf359Client } from "../../client-stub/connection/index.ts";
import { usePostgres } from "../support/postgres.ts";
import { serveProcess, wolf359 } from "../support/process.ts";
import { answerDefault, isPlanning, playUntil, seatAll, startMatch } from "../support/server.ts";
import { wiretap } from "../support/wire.ts";

describe("wolf359 serve", () => {
  let folder;
  let cleanUps;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "wolf359-serve-"));
    cleanUps = [];
  });
  afterEach(async () => {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
    rmSync(folder, { recursive: true });
  });

  async function serve(options?) {
    const server = await serveProcess(folder, options);
    cleanUps.push(() => server.kill("SIGKILL"));
    return server;
  }

  async function assertRefused(args, reason, env?) {
    const { child, ended } = wolf359(["serve", "--port", "0", "--data", folder, ...args], env);
    cleanUps.push(() => child.kill("SIGKILL"));
    const { code, stdout, stderr } = await ended;
    assert.deepEqual([code, stdout], [2, ""]);
    assert.match(stderr, /^error: .*\n$/);
    assert.match(stderr, reason);
    return stderr;
  }

  async function survivesKill(env) {
    const server = await serve({ env });
    const clients = [new Wolf359Client(server.url), new Wolf359Client(server.url)];
    const { players } = await startMatch(await seatAll(await clients[0].openTable("Ann"), clients));
    cleanUps.push(() => players.forEach((player) => player.close()));
    const [player] = players;
    await playUntil(players, isPlanning);
    await player.until(isPlanning);
    await answerDefault(player);
    const [before, left, measuredAt] = [player.view, player.timeUntil(player.view.endsAt), performance.now()];
    await server.kill("SIGKILL");
    const killedAt = performance.now();
    await sleep(1000);
    const downtime = performance.now() - killedAt;
    await serve({ port: server.port, env });
    const after = await player.until((view) => view !== before);
    assert.deepEqual([after.own, after.board, after.endsAt], [before.own, before.board, before.endsAt]);
    assert.ok(left - player.timeUntil(after.endsAt) < performance.now() - measuredAt - downtime);
  }

  it("listens on loopback, says how to let friends in, and keeps its folder to itself", async () => {
    const { url, output } = await serve();
    assert.match(output.stdout, /^wolf359 is ready at http:\/\/127\.0\.0\.1:\d+\n.*--host 0\.0\.0\.0\n/);
    assert.ok(output.stdout.includes(folder));
    await assertRefused([], /Cannot keep matches in .*another server is using it/);
    assert.equal((await fetch(`${url}/healthz`)).status, 200);
  });

  it("stops cleanly on SIGTERM, without waiting for a client that has gone silent", async function () {
    // The closing handshake would wait for 30 seconds, and the pings for 15.
    this.timeout(14_000);
    const server = await serve();
    const client = new Wolf359Client(server.url);
    const { socket } = await wiretap(client, (await client.openTable("Ann")).id);
    cleanUps.push(() => socket.terminate());
    socket.pause();
    const { code, stderr } = await server.kill("SIGTERM");
    assert.deepEqual([code, stderr, readdirSync(folder).sort()], [0, "", ["server.lock", "wolf359.sqlite"]]);
  });

  it("keeps an acknowledged move through SIGKILL, and does not charge the downtime", () => survivesKill({}));

  it("names a port that is in use", async () => {
    const squatter = createServer().listen(0, "127.0.0.1");
    await once(squatter, "listening");
    cleanUps.push(() => squatter.close());
    await assertRefused(["--port", String(squatter.address().port)], /Port \d+ is in use.*--port/);
  });

  it("names a data folder that it cannot write, or whose database is damaged", async () => {
    const file = join(folder, "wolf359.sqlite");
    writeFileSync(file, "Not a database. ".repeat(100));
    await assertRefused(["--data", join(file, "data")], /Cannot keep matches in .*\(--data\).*not a directory/);
    await assertRefused([], /not a database/);
  });

  it("names a bad option", async () => {
    await assertRefused(["--port", "70000"], /--port.*0 to 65535/);
    await assertRefused(["--host", ""], /--host needs an address/);
  });

  describe("with DATABASE_URL", () => {
    const cluster = usePostgres();

    it("keeps matches there, through SIGKILL", async () => {
      await survivesKill({ DATABASE_URL: await cluster.newDatabase() });
      assert.deepEqual(readdirSync(folder), []);
    });

    it("says why it cannot use the database, without its password", async () => {
      const DATABASE_URL = `${(await cluster.newDatabase()).replace("@", ":hunter2@")}missing`;
      assert.doesNotMatch(await assertRefused([], /DATABASE_URL: .*does not exist/, { DATABASE_URL }), /hunter2/);
    });
  });
});
