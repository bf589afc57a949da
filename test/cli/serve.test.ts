import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "node:sqlite";
import { Wolf359Client } from "../../client-stub/connection/index.ts";
import { freePort, usePostgres } from "../support/postgres.ts";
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
    await assertRefused(["--host", ""], /--host.*needs an address/);
  });

  it("names the setting that a cluster lacks, and never repeats a password", async () => {
    const [DATABASE_URL, REDIS_URL] = [
      "postgres://127.0.0.1:1/none",
      `redis://:hunter2%off@127.0.0.1:${await freePort()}`,
    ];
    await assertRefused(["--name", "game1"], /--name .* needs REDIS_URL/);
    await assertRefused([], /REDIS_URL needs DATABASE_URL/, { REDIS_URL });
    await assertRefused([], /REDIS_URL needs --name/, { DATABASE_URL, REDIS_URL });
    const refusals = [
      await assertRefused(["--name", "game1"], /Cannot use REDIS_URL.*ECONNREFUSED/, { DATABASE_URL, REDIS_URL }),
      await assertRefused([], /DATABASE_URL must look like postgres:/, { DATABASE_URL: "mysql://a:hunter2@b" }),
    ];
    assert.doesNotMatch(refusals.join(), /hunter2/);
  });

  it("names data from a newer release", async () => {
    await (await serve()).kill("SIGTERM");
    {
      using database = new DatabaseSync(join(folder, "wolf359.sqlite"));
      database.exec("insert into kysely_migration values ('999_future', '2999-01-01')");
    }
    await assertRefused([], /\(--data\): it was written by a newer release/);
  });

  it("serves metrics on their own port, and logs JSON with no token, key or table id", async () => {
    const port = await freePort();
    const server = await serve({ args: ["--metrics-port", `${port}`, "--log-level", "debug"] });
    const client = new Wolf359Client(server.url);
    const { id, invite } = await client.openTable("Ann");
    const table = await client.connect(id);
    const key = await table.newDeviceKey();
    const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    table.close();
    for (const line of [
      "wolf359_tables 1",
      "wolf359_sockets 1",
      'wolf359_message_seconds_count{type="command",outcome="done"} 1',
      'wolf359_request_seconds_count{method="POST",route="/api/tables/:id/connections",status="200"} 1',
    ])
      assert.ok(metrics.split("\n").includes(line), line);
    await assertRefused(["--data", join(folder, "other"), "--metrics-port", `${port}`], /in use.*--metrics-port/);

    const { code, stderr } = await server.kill("SIGTERM");
    const lines = stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.partialDeepStrictEqual([code, lines], [0, [{ msg: "ready" }, { route: "/api/tables", status: 201 }]]);
    for (const secret of [client.token, key, invite, id]) assert.ok(!(stderr + metrics).includes(secret));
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
