import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { serveProcess } from "../support/process.ts";

const CHECKOUT = join(import.meta.dirname, "../..");
const NOT_SOURCE = new Set([".git", "node_modules", "dist", "screenshots", "test"]);

async function run(cwd, program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

function copyOfSource(folder) {
  cpSync(CHECKOUT, folder, { recursive: true, filter: (path) => path === CHECKOUT || !NOT_SOURCE.has(basename(path)) });
  return folder;
}

/** Serves the web app from `main`, plays a match through the client that is installed in `consumer`, and uses a worker. */
async function assertWorks(main, consumer) {
  const server = await serveProcess(join(consumer, "data"), { main });
  try {
    const page = await (await fetch(`${server.url}/play/any`)).text();
    const script = await fetch(server.url + /src="(\/assets\/[^"]+\.js)"/.exec(page)[1]);
    assert.match(script.headers.get("content-type"), /javascript/);
    const program = `console.log(await (await import("./play.mts")).play("${server.url}"))`;
    assert.equal(await run(consumer, process.execPath, "--input-type=module", "--eval", program), "finished");
  } finally {
    assert.partialDeepStrictEqual(await server.kill("SIGTERM"), { code: 0, stderr: "" });
  }
  const { games } = JSON.parse(await run(consumer, process.execPath, main, "simulate", "--games", "40", "--json"));
  assert.equal(games.length, 40);
}

async function installAndTry(consumer, spec) {
  cpSync(join(import.meta.dirname, "consumer"), consumer, { recursive: true });
  writeFileSync(join(consumer, "package.json"), '{ "private": true }');
  await run(consumer, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", spec);
  const options = ["--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext"];
  await run(consumer, join(CHECKOUT, "node_modules/.bin/tsc"), ...options, "play.mts");
  assert.match(await run(consumer, "npx", "--no", "wolf359", "help"), /serve/);
  await assertWorks(join(consumer, "node_modules/.bin/wolf359"), consumer);
}

/** Follows the Dockerfile's first RUN and its COPY --from lines, in folders. Gives the last stage's entry point. */
async function buildAsDockerWould(build, image) {
  const dockerfile = readFileSync(join(CHECKOUT, "Dockerfile"), "utf8");
  for (const [, name] of readFileSync(join(CHECKOUT, ".dockerignore"), "utf8").matchAll(/^!(.+)/gm))
    cpSync(join(CHECKOUT, name), join(build, name), { recursive: true });
  await run(build, "sh", "-c", /^RUN (.+)/m.exec(dockerfile)[1]);
  for (const [, from, to] of dockerfile.matchAll(/^COPY --from=build \/app\/(\S+) (\S+)/gm))
    cpSync(join(build, from), join(image, to), { recursive: true, verbatimSymlinks: true });
  return join(image, JSON.parse(/^ENTRYPOINT (.+)/m.exec(dockerfile)[1]).at(-1));
}

/** Installs the package outside the checkout in each way that the manual offers. It needs the npm registry. */
export async function releaseDrill() {
  using scratch = mkdtempDisposableSync(join(tmpdir(), "wolf359-release-"));
  const at = (name) => join(scratch.path, name);
  const ways = {
    async tarball() {
      const source = copyOfSource(at("packed"));
      await run(source, "npm", "ci", "--include=dev", "--ignore-scripts", "--prefer-offline");
      const tarball = (await run(source, "npm", "pack", "--silent")).split("\n").at(-1);
      await installAndTry(at("from-tarball"), join(source, tarball));
    },
    async git() {
      const source = copyOfSource(at("repository"));
      const git = (...args) => run(source, "git", "-c", "user.name=drill", "-c", "user.email=drill@localhost", ...args);
      for (const args of [["init"], ["add", "."], ["commit", "-m", "Release"]]) await git(...args);
      await installAndTry(at("from-git"), `git+file://${source}`);
    },
    async dockerfile() {
      mkdirSync(at("build"));
      const main = await buildAsDockerWould(at("build"), at("image"));
      cpSync(join(import.meta.dirname, "consumer"), at("image"), { recursive: true });
      await assertWorks(main, at("image"));
    },
  };
  const outcomes = await Promise.allSettled(Object.values(ways).map((way) => way()));
  const problems = outcomes.flatMap((outcome, index) =>
    outcome.status === "rejected" ? [`${Object.keys(ways)[index]}: ${outcome.reason.stack}`] : [],
  );
  return { trials: outcomes.length, problems };
}
