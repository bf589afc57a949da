import assert from "node:assert/strict";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Fenced, Store } from "../../server/store/store.ts";
import { usePostgres } from "../support/postgres.ts";
import { relay } from "../support/wire.ts";

const row = (id, changes = {}) => ({
  isOpen: true,
  listedAt: null,
  summary: id,
  report: null,
  record: "{}",
  ...changes,
});
const write = (id, changes = {}) => ({ id, row: row(id), journal: undefined, players: undefined, ...changes });
const entry = (id, seq) =>
  write(id, { row: undefined, journal: { seq, entry: `entry ${seq}`, change: `change ${seq}` } });

/** `place.create` gives a new location, and `place.run` runs SQL there behind the store's back. */
function behavesAsAStore(place) {
  const opened = { location: undefined, store: undefined, host: "" };
  let store;
  const at = (time) => ({ host: opened.host, time });
  /** Gives the service time. */
  const open = async () => {
    opened.store = store = await Store.open(opened.location);
    const { host, time } = await store.join("main", true);
    opened.host = host;
    return time;
  };
  const reopen = () => store.close().then(open);
  const own = async (id, changes = {}) => {
    await store.create(at(1), write(id, changes), null);
    assert.equal(await store.claim(at(1), id), opened.host);
  };
  beforeEach(async () => {
    opened.location = await place.create();
    await open();
  });
  afterEach(() => opened.store.close());

  it("keeps a table's latest record, its journal in order, and the time", async () => {
    const record = JSON.stringify({ name: "Zoë '; --\u0000🖖" });
    await own("a");
    for (let seq = 0; seq < 12; seq++) await store.commit(at(seq), entry("a", seq));
    await store.commit(at(2 ** 40 + 1), write("a", { row: row("a", { record }) }));
    await store.create(at(2 ** 40 + 1), write("a"), null);
    assert.equal(await reopen(), 2 ** 40 + 1);
    const twelve = (word) => Array.from({ length: 12 }, (_, seq) => `${word} ${seq}`);
    assert.deepEqual(await store.load("a"), {
      record,
      stalledAt: null,
      journal: twelve("entry"),
      changes: twelve("change"),
    });
    assert.equal(await store.load("b"), undefined);
  });

  it("finds what is due and has no owner, soonest first", async () => {
    assert.equal(await store.hasDeadlines(), false);
    for (const [id, dueAt] of Object.entries({ late: 31, second: 30, first: 9.5, never: null, owned: 1 }))
      await store.create(at(1), write(id), dueAt);
    await store.claim(at(1), "owned");
    assert.deepEqual([await store.dueBy(30), await store.hasDeadlines()], [["first", "second"], true]);
    await store.release(at(1), "owned", 10);
    assert.deepEqual(await store.dueBy(30), ["first", "owned", "second"]);
  });

  it("lists a player's open tables, as seats change hands and matches end", async () => {
    for (const id of ["kept", "left", "ended"]) await own(id, { players: ["ann", "bo"] });
    const ended = write("ended", { row: row("ended", { isOpen: false }) });
    for (const change of [write("kept"), write("left", { players: ["bo"] }), ended]) await store.commit(at(1), change);
    assert.deepEqual(
      [await store.openTablesOf("ann"), (await store.openTablesOf("bo")).sort()],
      [["kept"], ["kept", "left"]],
    );
  });

  it("commits writes that arrive together as one: all of them or none", async () => {
    for (const id of ["a", "b"]) await own(id);
    await store.commit(at(1), entry("a", 0));
    const results = await Promise.allSettled([store.commit(at(2), entry("b", 0)), store.commit(at(2), entry("a", 0))]);
    assert.deepEqual(
      results.map(({ status }) => status),
      ["rejected", "rejected"],
    );
    assert.deepEqual([(await store.load("b")).journal, (await store.hosts())[0].reached], [[], 1]);
    await store.commit(at(3), entry("b", 0));
  });

  it("takes a crowd of writes in a few transactions, and finishes them before it closes", async () => {
    const commits = Array.from({ length: 250 }, (_, index) => store.create(at(index), write(`t${index}`), 1));
    assert.equal(new Set(commits).size, 3);
    assert.deepEqual([await reopen(), (await store.dueBy(1)).length], [249, 250]);
  });

  it("gives a table one owner, and fences that off once it is evicted", async () => {
    const other = { ...(await store.join("other", true)), time: 9 };
    await own("a");
    assert.equal(await store.claim(other, "a"), opened.host);
    await store.release(other, "a", 5);
    await store.commit(at(2), entry("a", 0));
    await store.evict(other, { id: opened.host, reached: 1 });
    assert.equal((await store.ownerOf("a")).owner, opened.host, "it has been heard from since");

    await store.evict(other, { id: opened.host, reached: 2 });
    await assert.rejects(store.commit(at(3), entry("a", 1)), Fenced);
    await assert.rejects(store.claim(at(3), "a"), Fenced);
    assert.deepEqual([await store.dueBy(9), await store.claim(other, "a")], [["a"], other.host]);
    assert.partialDeepStrictEqual(await store.load("a"), { stalledAt: 2, journal: ["entry 0"] });
  });

  it("lets a starting server replace its namesake, which cannot then come back", async () => {
    await store.join("main", true);
    await assert.rejects(store.commit(at(1)), Fenced);
    await assert.rejects(store.join("main", false), /unique/i);
  });

  it("writes each version of an event once", async () => {
    const save = (version, record) => store.saveEvent("e", true, { version, record });
    assert.deepEqual(
      [await save(1, "a"), await save(1, "b"), await save(2, "c"), await save(2, "d")],
      [true, false, true, false],
    );
    assert.deepEqual(
      [{ ...(await store.loadEvent("e", 1)) }, await store.loadEvent("e", 2)],
      [{ version: 2, record: "c" }, undefined],
    );
  });

  it("will not open what a newer release wrote", async () => {
    const location = await place.create();
    await (await Store.open(location)).close();
    await place.run(location, "insert into kysely_migration values ('999_future', '2999-01-01')");
    await assert.rejects(Store.open(location), /newer release/);
  });

  return opened;
}

describe("the store on SQLite", () => {
  let root;
  before(() => (root = mkdtempSync(join(tmpdir(), "wolf359-store-"))));
  after(() => rmSync(root, { recursive: true }));
  const fileIn = ({ folder }) => join(folder, "wolf359.sqlite");
  const run = (location, sql) => {
    using database = new DatabaseSync(fileIn(location));
    return database.prepare(sql).get();
  };
  const opened = behavesAsAStore({ create: () => ({ folder: join(mkdtempSync(join(root, "each-")), "data") }), run });

  it("keeps a write-ahead log that only its owner can read", () => {
    const { location } = opened;
    assert.equal(run(location, "pragma journal_mode").journal_mode, "wal");
    const paths = [location.folder, fileIn(location), `${fileIn(location)}-wal`];
    assert.deepEqual(
      paths.map((path) => statSync(path).mode & 0o077),
      [0, 0, 0],
    );
  });
});

describe("the store on PostgreSQL", () => {
  const cluster = usePostgres();
  const run = async ({ url }, sql) => {
    const client = await cluster.connect(url);
    await client.query(sql);
    await client.end();
  };
  const opened = behavesAsAStore({ create: async () => ({ url: await cluster.newDatabase() }), run });

  it("gives up a connection that has stopped answering", async () => {
    const url = new URL(`${opened.location.url}?query_timeout=1000`);
    const network = await relay(Number(url.port));
    url.port = new URL(network.url).port;
    const impatient = await Store.open({ url: url.href });
    try {
      network.losesReplies = true;
      await assert.rejects(impatient.hasDeadlines(), /timeout/);
      network.losesReplies = false;
      assert.equal(await impatient.hasDeadlines(), false);
    } finally {
      network.close();
      await impatient.close();
    }
  });

  it("keeps no half of a commit that timed out", async () => {
    const { url } = opened.location;
    const impatient = await Store.open({ url: `${url}?query_timeout=1000` });
    const blocker = await cluster.connect(url);
    try {
      const stamp = { host: opened.host, time: 2 };
      await opened.store.create(stamp, write("a"), null);
      await blocker.query("begin; lock table journal");
      await assert.rejects(impatient.commit(stamp, entry("a", 0)), /timeout/);
      await blocker.query("commit");
      await impatient.commit(stamp);
      assert.deepEqual((await opened.store.load("a")).journal, []);
    } finally {
      await Promise.all([blocker.end(), impatient.close()]);
    }
  });
});
