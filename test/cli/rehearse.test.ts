import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";

const MAIN = join(import.meta.dirname, "../../server/cli/main.ts");
const run = (options) => spawnSync(process.execPath, [MAIN, "rehearse", ...options.split(" ")], { encoding: "utf8" });

describe("wolf359 rehearse", () => {
  it("plays the same event from the same seed, with a different bye each round", () => {
    const [first, second] = [1, 2].map(() => run("--players 3 --rounds 3 --seed a --json").stdout);
    assert.equal(first, second);
    const { rounds, standings } = JSON.parse(first);
    assert.equal(new Set(rounds.map(({ bye }) => bye)).size, 3);
    assert.deepEqual(
      standings.map(({ wins, losses }) => wins + losses),
      [3, 3, 3],
    );
  });

  it("refuses a lone player", () => {
    const { status, stderr } = run("--players 1");
    assert.notEqual(status, 0);
    assert.match(stderr, /players/);
  });
});
