import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** What users install. */
export const BUILT_COMMAND = join(import.meta.dirname, "../../dist/server/cli/main.js");

/** A server in a process of its own, once it has printed its address. With PROFILE set, it leaves a CPU profile there. */
export async function probedServer(file, args = []) {
  const profile = process.env.PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${process.env.PROFILE}`] : [];
  const child = fork(file, args, {
    execArgv: ["--expose-gc", "--import", join(import.meta.dirname, "probe.ts"), ...profile],
    env: { ...process.env, NODE_ENV: "production", DATABASE_URL: "", REDIS_URL: "" },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const ended = once(child, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => /http:\S+/.test(line) && resolve(/http:\S+/.exec(line)[0]));
    void ended.then(() => reject(new Error(`${file} ended before it was ready`)));
  });
  return {
    url,
    async probe(question = "usage") {
      child.send(question);
      return (await once(child, "message"))[0];
    },
    async stop() {
      child.kill();
      await ended;
    },
  };
}
