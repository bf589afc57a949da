import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort, throwawayPostgres } from "./postgres.ts";
import { serveProcess } from "./process.ts";
import { eventually } from "./server.ts";

const DEPLOY = join(import.meta.dirname, "../../deploy");
export const GAMES = ["game1", "game2"];

async function startProgram(program, args, logFile) {
  const log = openSync(logFile, "a");
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn(program, args, { stdio: ["ignore", log, log], env });
  await once(child, "spawn").catch(() => {
    throw new Error(`${program} is missing: "apt-get install nginx-light redis-server".`);
  });
  const ended = once(child, "exit");
  return () => (child.kill(), ended);
}

/** What docker-compose.yml brings up, as local processes on loopback, with the same nginx configuration. */
export class Topology {
  readonly postgres = throwawayPostgres();
  readonly games = new Map();
  /** What every game process has logged, by the time that it ended. */
  readonly logs = [];
  url = "";
  databaseUrl = "";
  readonly #folder = mkdtempSync(join(tmpdir(), "wolf359-cluster-"));
  /** With a % that is no escape, as people type them. */
  readonly #redisPassword = `${randomBytes(8).toString("hex")}%off`;
  readonly #ports: any = {};
  #stopNginx;
  stopRedis;

  async start() {
    for (const name of ["nginx", "redis", ...GAMES]) {
      do this.#ports[name] = await freePort();
      while (new Set(Object.values(this.#ports)).size < Object.keys(this.#ports).length);
    }
    await Promise.all([this.postgres.create(), this.startRedis()]);
    this.databaseUrl = await this.postgres.newDatabase();
    await Promise.all(GAMES.map((name) => this.startGame(name)));
    await this.#startNginx();
  }

  async startRedis() {
    const args = ["--bind", "127.0.0.1", "--port", `${this.#ports.redis}`, "--save", "", "--dir", this.#folder];
    const log = join(this.#folder, "redis.log");
    this.stopRedis = await startProgram("redis-server", [...args, "--requirepass", this.#redisPassword], log);
  }

  async startGame(name) {
    const REDIS_URL = `redis://:${this.#redisPassword}@127.0.0.1:${this.#ports.redis}`;
    const args = ["--name", name, "--trust-proxy", "1", "--log-level", "info"];
    const env = { DATABASE_URL: this.databaseUrl, REDIS_URL };
    this.games.set(name, await serveProcess(this.#folder, { port: this.#ports[name], env, args }));
  }

  async stopGame(name, signal) {
    const { code, stderr } = await this.games.get(name).kill(signal);
    this.games.delete(name);
    this.logs.push(...stderr.split("\n").filter(Boolean));
    return code;
  }

  async health() {
    const statusOf = ({ url }) => fetch(`${url}/healthz`).then(({ status }) => status);
    return Promise.all(this.games.values().map(statusOf));
  }

  async query(sql) {
    const client = await this.postgres.connect(this.databaseUrl);
    return (await client.query(sql).finally(() => client.end())).rows;
  }

  async stop() {
    await Promise.all([this.#stopNginx?.(), ...this.games.keys().map((name) => this.stopGame(name, "SIGKILL"))]);
    await Promise.all([this.stopRedis?.(), this.postgres.remove()]);
    rmSync(this.#folder, { recursive: true });
  }

  async #startNginx() {
    const file = (name) => join(this.#folder, name);
    const ports = { LISTEN: this.#ports.nginx, GAME1: this.#ports.game1, GAME2: this.#ports.game2 };
    const template = readFileSync(join(DEPLOY, "nginx.conf.template"), "utf8");
    mkdirSync(file("conf.d"));
    writeFileSync(
      file("conf.d/default.conf"),
      template.replaceAll(/\$\{(\w+)\}/g, (_, name) => `127.0.0.1:${ports[name]}`),
    );
    copyFileSync(join(DEPLOY, "nginx.conf"), file("nginx.conf"));
    const args = ["-c", file("nginx.conf"), "-e", "stderr", "-g", `daemon off; pid ${file("nginx.pid")};`];
    this.#stopNginx = await startProgram("nginx", args, file("nginx.log"));
    this.url = `http://127.0.0.1:${ports.LISTEN}`;
    await eventually(() =>
      fetch(`${this.url}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      ),
    );
  }
}
