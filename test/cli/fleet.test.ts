import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readFleetFile } from "../../server/cli/read-fleet.ts";

const MAIN = join(import.meta.dirname, "../../server/cli/main.ts");
const LIST = "Galaxy Class\nJean-Luc Picard\nKonmel (4)\n";

function fleet(input: string, ...options: string[]) {
  return spawnSync(process.execPath, [MAIN, "fleet", "-", ...options], { input, encoding: "utf8" });
}

function assertRefused({ status, stdout, stderr }, cause: RegExp) {
  assert.deepEqual([status, stdout, stderr.trimEnd().split("\n").length], [2, "", 1]);
  assert.match(stderr, cause);
}

describe("wolf359 fleet", () => {
  it("prices a legal fleet as JSON and exits 0", () => {
    const { status, stdout } = fleet(LIST, "--json");
    const { total, legal, problems, ships, differences } = JSON.parse(stdout);
    assert.deepEqual([status, total, legal, problems], [0, 37, true, []]);
    assert.deepEqual([ships[0].name, ships[0].cost], ["Federation Starship", 37]);
    assert.match(differences[0], /^Line 3: Konmel costs 5 SP/);
  });

  it("lists every problem of an illegal fleet and exits 1", () => {
    const { status, stdout } = fleet(LIST, "--format", "October 2014", "--ship-cap", "30", "--prices", "later");
    assert.equal(status, 1);
    assert.match(stdout, /Konmel +5 +4 printed, \+1 faction penalty/);
    assert.match(stdout, /needs at least 3\.\n.*costs 33 SP, 3 over the limit of 30/);
  });

  it("lists the candidates for an ambiguous name, and takes a choice", () => {
    assertRefused(fleet(`${LIST}Photon Torpedoes`), /Line 4.*id 3006.*id 3024.*--choose 4=ID/);
    assert.equal(JSON.parse(fleet(`${LIST}Photon Torpedoes`, "--choose", "4=3024", "--json").stdout).total, 40);
  });

  it("asks which of several squads to read", () => {
    const squads = JSON.stringify(["1002", "1008"].map((shipId) => ({ name: `Only ${shipId}`, ships: [{ shipId }] })));
    assertRefused(fleet(squads), /2 squads.*1 "Only 1002", 2 "Only 1008"/);
    assert.equal(JSON.parse(fleet(squads, "--squad", "2", "--json").stdout).total, 18);
  });

  it("exports a link that it can read again", () => {
    const { stdout } = fleet(LIST, "--export", "link", "--origin", "https://example.com");
    assert.equal(JSON.parse(fleet(stdout, "--json").stdout).total, 37);
  });

  it("exits 2 with one line for bad input or options", () => {
    assertRefused(fleet("Scout 608\nPicard", "--json"), /Line 1: Scout 608.*later card.*Line 2: No card matches/);
    assertRefused(fleet(LIST, "--format", "standard"), /no format "standard"/);
    assertRefused(fleet(LIST, "--limit", "lots"), /--limit cannot be "lots"/);
  });
});

describe("readFleetFile", () => {
  it("names a fleet after its file, and refuses a file that is missing or too large", async () => {
    using folder = mkdtempDisposableSync(join(tmpdir(), "fleet-"));
    const path = join(folder.path, "patrol.txt");
    await assert.rejects(readFleetFile(path), { name: "UsageError", message: /no such file/ });
    writeFileSync(path, LIST);
    assert.deepEqual(await readFleetFile(path), { name: "patrol", ships: [{ ship: "1002", cards: ["2001", "3008"] }] });
    writeFileSync(path, LIST.padEnd(1_000_001));
    await assert.rejects(readFleetFile(path), { name: "UsageError", message: /over 1 MB/ });
  });
});
