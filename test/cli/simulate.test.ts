import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const MAIN = join(import.meta.dirname, "../../server/cli/main.ts");

describe("wolf359 simulate", () => {
  let folder;
  before(() => {
    folder = mkdtempSync(join(tmpdir(), "wolf359-simulate-"));
    writeFileSync(
      join(folder, "pair.json"),
      JSON.stringify({ name: "Pair", ships: [1, 2].map(() => ({ ship: "1008", cards: ["2003"] })) }),
    );
    writeFileSync(join(folder, "empty.json"), JSON.stringify({ name: "Nobody", ships: [] }));
    writeFileSync(join(folder, "prose.txt"), "Dear Starfleet,\nno ships today.\n");
  });
  after(() => rmSync(folder, { recursive: true }));

  const run = (line) => spawnSync(process.execPath, [MAIN, ...line.split(" ")], { cwd: folder, encoding: "utf8" });

  function output(options) {
    const { status, stdout, stderr } = run(`simulate ${options}`);
    assert.equal(status, 0, stderr);
    return stdout;
  }

  const gamesOf = (options) => JSON.parse(output(`--json ${options}`)).games;

  function replaysIn(name) {
    const paths = readdirSync(join(folder, name)).map((file) => join(folder, name, file));
    return paths.toSorted().map((path) => JSON.parse(readFileSync(path, "utf8")));
  }

  it("plays one match of two presets and two ensigns by default, to round 10 at most", () => {
    const [{ scores, winner, battlePoints, rounds }, ...others] = gamesOf("--seed defaults");
    assert.deepEqual([scores.length, others, scores[winner]], [2, [], Math.max(...scores)]);
    assert.deepEqual([battlePoints[winner] >= 2, battlePoints[1 - winner]], [true, 1]);
    assert.ok(rounds > 3 && rounds <= 10 && Math.min(...scores) > 10);
  });

  it("gives the same games for the same seed, with a replay of each on request", () => {
    const options = "--games 3 --rounds 4 --seed";
    const games = gamesOf(`${options} a`);
    assert.deepEqual(
      games.map(({ rounds }) => rounds),
      [4, 4, 4],
    );
    assert.equal(new Set(games.map(({ scores }) => scores.join())).size, 3);
    assert.notDeepEqual(gamesOf(`${options} b`), games);
    assert.deepEqual(gamesOf(`${options} a --replays new/folder`), games);

    const replays = replaysIn("new/folder");
    assert.equal(replays.length, 3);
    for (const [index, { format, events }] of replays.entries()) {
      const { type, scores, winner, battlePoints, reason } = events.at(-1);
      assert.deepEqual([typeof format, type, reason], ["number", "matchEnded", "time"]);
      assert.deepEqual({ scores, winner, battlePoints, rounds: 4 }, games[index]);
    }
    const [file] = readdirSync(join(folder, "new/folder"));
    assert.match(file, /\.json$/);
    assert.equal(run(`verify new/folder/${file}`).status, 0);
  });

  it("prints a summary, with a seed that repeats the run", () => {
    const summary = output("--rounds 3 --games 2 --bot cadet");
    assert.match(
      summary,
      /^Red \(Federation, cadet\): won \d of 2.*\n.*by ship.*\n.*by round.*\nBlue \(Klingon, ensign\): won \d of 2/,
    );
    assert.equal(output(`--rounds 3 --games 2 --bot cadet --seed ${/^Seed: (.+)$/m.exec(summary)[1]}`), summary);
  });

  it("gives seat n the nth fleet, from a preset or a file, at a table of three", () => {
    const [game] = gamesOf("--fleet Romulan --fleet pair.json --fleet dominion --rounds 1 --seed c --replays three");
    assert.equal(game.battlePoints.length, 3);
    const { ships } = replaysIn("three")[0].events.find(({ type }) => type === "volleyDeclared");
    assert.deepEqual(
      [0, 1, 2].map((seat) => ships.filter((ship) => ship.seat === seat).length),
      [3, 2, 4],
    );
  });

  it("gives seat n the nth bot, at a table of four", () => {
    const [{ scores, winner }] = gamesOf("--bot cadet --bot cadet --bot ensign --bot cadet --seed d");
    assert.deepEqual([scores.length, winner], [4, 2]);
  });

  for (const [options, cause] of Object.entries({
    "--games 0": /--games.*whole number/,
    "--rounds 2.5": /--rounds.*whole number/,
    "--bot captain": /"captain" is not a bot level/,
    "--fleet tribbles": /"tribbles" is neither a file nor a preset/,
    "--fleet prose.txt": /prose\.txt/,
    "--fleet empty.json": /empty\.json/,
    "--bot cadet --bot cadet --bot cadet --bot cadet --bot cadet": /at most 4 seats/,
    "--rounds 1 --replays prose.txt": /Cannot write replays to prose\.txt/,
    "--game 3": /unknown option '--game'/,
  })) {
    it(`exits 2 with one line for ${options}`, () => {
      const { status, stdout, stderr } = run(`simulate --json ${options}`);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, /^[^\n]+\n$/);
      assert.match(stderr, cause);
    });
  }
});
