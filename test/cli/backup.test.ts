import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { verify } from "../../server/match/verify.ts";
import { eventOn } from "../support/events.ts";
import { usePostgres } from "../support/postgres.ts";
import { wolf359 } from "../support/process.ts";
import { isPlanning, playUntil, testServer } from "../support/server.ts";

describe("wolf359 backup and restore", () => {
  let folder, file, test;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "wolf359-backup-"));
    file = join(folder, "my backup.sqlite");
  });
  afterEach(async () => {
    await test?.dispose();
    test = undefined;
    rmSync(folder, { recursive: true });
  });
  const run = (command, data, DATABASE_URL = "") => wolf359([command, file, "--data", data], { DATABASE_URL }).ended;

  async function assertRefused(running, reason) {
    const { code, stderr } = await running;
    assert.match(stderr, /^error: .*\n$/);
    assert.match(stderr, reason);
    assert.equal(code, 2);
  }

  /** An empty URL means SQLite. */
  async function roundTrip(from, to) {
    test = await testServer({ database: from });
    const [quiet, busy] = [
      await test.matchAt((view) => isPlanning(view) && view.board.round === 2),
      await test.match(),
    ];
    const event = await eventOn(test, ["Zoë", "Bo"]);
    await event.pairRound(1);
    const standings = (await event.view()).standings;
    let isCopying = true;
    const playing = playUntil(busy.players, () => !isCopying);
    const { stdout } = await run("backup", test.folder, from).finally(() => (isCopying = false));
    await playing;
    assert.match(stdout, /^Saved 3 tables and 1 event/);
    assert.deepEqual([statSync(file).mode & 0o077, readdirSync(folder)], [0, ["my backup.sqlite"]]);
    await test.dispose();

    test = await testServer({ database: to });
    const bytes = readFileSync(file);
    await test.restart({}, async () =>
      assert.match((await run("restore", test.folder, to)).stdout, /^Restored 3 tables/),
    );
    assert.ok(bytes.equals(readFileSync(file)));
    assert.deepEqual((await test.client().event(event.id).view()).standings, standings);
    for (const { id, clients, players: before } of [quiet, busy]) {
      const players = await Promise.all(clients.map(({ token }) => test.track(test.client(token).connect(id))));
      assert.deepEqual(players[0].events, before[0].events.slice(0, players[0].events.length));
      if (id === quiet.id) assert.deepEqual(players[0].view.own, before[0].view.own);
      if (players[0].view.status === "playing") await players[0].send({ type: "concede" });
      await test.flush();
      if (players[1].view.status === "playing") await players[1].send({ type: "stop" });
      assert.equal(verify(await test.client().replay(id)).outcome, "sound");
    }
  }

  it("copies a server in mid-play, and the copy plays on", () => roundTrip("", ""));

  it("never overwrites anything, and names what is wrong", async () => {
    await assertRefused(run("backup", join(folder, "absent")), /absent \(--data\): no matches are kept there/);
    await assertRefused(run("restore", folder), /no file called/);
    test = await testServer();
    await test.client().openTable("Ann");
    await run("backup", test.folder);
    await assertRefused(run("backup", test.folder), /exists already/);
    await assertRefused(run("restore", test.folder), /another server is using it/);
    await test.restart({}, () => assertRefused(run("restore", test.folder), /holds matches already/));
    for (const content of ["", "Not a database. ".repeat(100), readFileSync(file).subarray(0, 9000)]) {
      writeFileSync(file, content);
      await assertRefused(run("restore", join(folder, "new")), /not a backup made by wolf359, or is damaged/);
      assert.ok(!existsSync(join(folder, "new")));
    }
  });

  describe("with PostgreSQL", () => {
    const cluster = usePostgres();
    afterEach(async () => {
      await test.dispose();
      test = undefined;
    });
    it("moves a laptop's data to a database", async () => roundTrip("", await cluster.newDatabase()));
    it("copies a database in mid-play", async () => roundTrip(await cluster.newDatabase(), ""));
  });
});
