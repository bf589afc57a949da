import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

const MAIN = join(import.meta.dirname, "../../server/cli/main.ts");

/** Runs the real command. It never inherits a developer's database or Redis. */
export function wolf359(args, env = {}, main = MAIN) {
  const child = spawn(process.execPath, [main, ...args], {
    env: { ...process.env, DATABASE_URL: "", REDIS_URL: "", ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

/** `wolf359 serve`, once it has said that it is ready. */
export async function serveProcess(folder, { port = 0, env = {}, args = [], main = MAIN } = {}) {
  const { child, output, ended } = wolf359(["serve", "--data", folder, "--port", String(port), ...args], env, main);
  while (!output.stdout.includes("Matches are kept")) {
    const { stderr } = await Promise.race([once(child.stdout, "data"), ended]);
    if (stderr !== undefined) throw new Error(`The server did not start: ${stderr}`);
  }
  const [url] = /http:\S+/.exec(output.stdout);
  const kill = (signal) => {
    child.kill(signal);
    return ended;
  };
  return { url, port: Number(new URL(url).port), output, kill, child };
}
