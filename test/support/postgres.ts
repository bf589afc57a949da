import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, globSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

const INITDB = globSync("/usr/lib/postgresql/*/bin/initdb").sort().at(-1);

/** PostgreSQL refuses to run as root. */
function account() {
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  return process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A PostgreSQL cluster on loopback, from `create` until `remove`. */
export function throwawayPostgres() {
  let folder;
  let port;
  let databases = 0;
  let isRunning = false;
  const run = (program, ...args) =>
    promisify(execFile)(join(dirname(INITDB), program), args, { cwd: folder, ...account() });
  const control = (...args) => run("pg_ctl", "-D", "data", "-l", "log", "-w", ...args);
  const urlOf = (database) => `postgres://wolf@127.0.0.1:${port}/${database}`;
  const cluster = {
    async create() {
      if (!INITDB) throw new Error('PostgreSQL is missing: "apt-get install postgresql".');
      folder = mkdtempSync(join(tmpdir(), "wolf359-postgres-"));
      port = await freePort();
      const owner = account();
      if (owner) chownSync(folder, owner.uid, owner.gid);
      await run("initdb", "-D", "data", "-U", "wolf", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
    },
    async remove() {
      await cluster.stop();
      if (folder) rmSync(folder, { recursive: true });
    },
    async start() {
      if (isRunning) return;
      await control("-o", `-h 127.0.0.1 -p ${port} -k '' -c shared_buffers=16MB`, "start");
      isRunning = true;
    },
    async stop() {
      if (isRunning) await control("-m", "fast", "stop");
      isRunning = false;
    },
    async connect(url) {
      const client = new pg.Client(url);
      await client.connect();
      return client;
    },
    /** The URL of a new, empty database. */
    async newDatabase() {
      await cluster.start();
      const admin = await cluster.connect(urlOf("postgres"));
      await admin.query(`create database test${++databases}`);
      await admin.end();
      return urlOf(`test${databases}`);
    },
  };

  return cluster;
}

/** Gives the enclosing suite a throwaway PostgreSQL cluster. */
export function usePostgres() {
  const cluster = throwawayPostgres();
  before(function () {
    if (INITDB) return cluster.create();
    if (process.env.CI) throw new Error("PostgreSQL is missing, and CI must not skip its tests.");
    console.warn('\nSKIPPING the PostgreSQL tests. To run them: "apt-get install postgresql".');
    return this.skip();
  });
  after(() => cluster.remove());
  return cluster;
}
