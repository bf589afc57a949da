import assert from "node:assert/strict";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Store } from "../../server/store/store.ts";
import { usePostgres } from "../support/postgres.ts";
import { relay } from "../support/wire.ts";

const write = (id, changes = {}) => ({
  id,
  isOpen: true,
  dueAt: null,
  summary: id,
  record: "{}",
  journal: undefined,
  players: undefined,
  ...changes,
});
const entry = (id, seq, changes = {}) =>
  write(id, { record: `record ${seq}`, journal: { seq, entry: `entry ${seq}` }, ...changes });

/** `place.create` gives a new location, and `place.run` runs SQL there behind the store's back. */
function behavesAsAStore(place) {
  const opened = { location: undefined, store: undefined };
  let store;
  const reopen = async () => {
    await store.close();
    opened.store = store = await Store.open(opened.location);
  };
  beforeEach(async () => {
    opened.location = await place.create();
    opened.store = store = await Store.open(opened.location);
  });
  afterEach(() => opened.store.close());

  it("keeps a table's latest record, its journal in order, and the time", async () => {
    const record = JSON.stringify({ name: "Zoë '; --\u0000🖖" });
    for (let seq = 0; seq < 12; seq++) await store.commit(seq, entry("a", seq));
    await store.commit(2 ** 40 + 1, write("a", { record }));
    await reopen();
    assert.deepEqual(await store.load("a"), {
      record,
      journal: Array.from({ length: 12 }, (_, seq) => `entry ${seq}`),
    });
    assert.deepEqual([await store.serviceTime(), await store.load("b")], [2 ** 40 + 1, undefined]);
  });

  it("finds what is due, soonest first", async () => {
    assert.equal(await store.hasDeadlines(), false);
    for (const [id, dueAt] of Object.entries({ late: 31, second: 30, first: 9.5, never: null }))
      await store.commit(1, write(id, { dueAt }));
    assert.deepEqual([await store.dueBy(30), await store.hasDeadlines()], [["first", "second"], true]);
  });

  it("lists a player's open tables, as seats change hands and matches end", async () => {
    for (const id of ["kept", "left", "ended"]) await store.commit(1, write(id, { players: ["ann", "bo"] }));
    for (const change of [write("kept"), write("left", { players: ["bo"] }), write("ended", { isOpen: false })])
      await store.commit(1, change);
    assert.deepEqual(
      [await store.openTablesOf("ann"), (await store.openTablesOf("bo")).sort()],
      [["kept"], ["kept", "left"]],
    );
  });

  it("commits writes that arrive together as one: all of them or none", async () => {
    await store.commit(1, entry("a", 0));
    const results = await Promise.allSettled([
      store.commit(2, entry("b", 0)),
      store.commit(2, entry("a", 0, { record: "doubled" })),
    ]);
    assert.deepEqual(
      results.map(({ status }) => status),
      ["rejected", "rejected"],
    );
    assert.deepEqual(
      [await store.load("b"), (await store.load("a")).record, await store.serviceTime()],
      [undefined, "record 0", 1],
    );
    await store.commit(3, entry("b", 0));
  });

  it("takes a crowd of writes in a few transactions, and finishes them before it closes", async () => {
    const commits = Array.from({ length: 250 }, (_, index) => store.commit(index, entry(`t${index}`, 0, { dueAt: 1 })));
    assert.equal(new Set(commits).size, 3);
    await reopen();
    assert.deepEqual([(await store.dueBy(1)).length, await store.serviceTime()], [250, 249]);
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
      await blocker.query("begin; lock table journal");
      await assert.rejects(impatient.commit(2, entry("a", 0)), /timeout/);
      await blocker.query("commit");
      await impatient.commit(3);
      assert.equal(await opened.store.load("a"), undefined);
    } finally {
      await Promise.all([blocker.end(), impatient.close()]);
    }
  });
});
