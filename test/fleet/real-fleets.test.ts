import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { checkFleet } from "../../shared/fleet/check.ts";
import { exportLink, exportSpaceDock, exportText } from "../../shared/fleet/export.ts";
import { fleetTotal } from "../../shared/fleet/total.ts";
import { errorsOf, ID, importOne } from "./support.ts";

// Players' own files, which are kept beside the repository and not in it.
const FOLDER = join(import.meta.dirname, "../../../shared/fleets");
const read = (file: string) => readFileSync(join(FOLDER, file), "utf8");

function readRightly(text: string) {
  const { fleet, errors } = importOne(text);
  assert.deepEqual(errors, []);
  assert.ok(fleet);
  for (const exported of [exportText(fleet), exportSpaceDock(fleet), exportLink(fleet, "https://example.com")]) {
    assert.deepEqual(importOne(exported).fleet, fleet);
  }
  return fleet;
}

/** Space Dock enforced slots and purchase limits, so its squads can break only a points limit or lack ships. */
function checkSquad(text: string) {
  const fleet = readRightly(text);
  const broken = checkFleet(fleet).problems.filter(({ kind }) => kind === "rule");
  assert.deepEqual(broken, []);
  const listed = text.match(/"(?:upgradeId|shipId|flagship)"/g)?.length;
  assert.equal(
    [...fleet.ships.flatMap(({ ship, cards }) => [ship, ...cards]), ...(fleet.sideboard ?? [])].length,
    listed,
  );
  return fleet;
}

function checkRefusal(file: string) {
  const errors = errorsOf(read(file));
  assert.ok(errors.length > 0);
  for (const error of errors) assert.match(error, /is a later card/);
}

const CHECKS: Record<string, (file: string) => void> = {
  priced(file) {
    if (basename(file) === "totals.json") return assert.match(errorsOf(read(file))[0], /not a fleet/);
    assert.equal(fleetTotal(checkSquad(read(file))), JSON.parse(read("priced/totals.json"))[basename(file)]);
  },
  unpriced(file) {
    checkSquad(read(file));
    for (const { message } of importOne(read(file)).differences) assert.match(message, /overridden|comes to/);
  },
  formats(file) {
    assert.deepEqual(
      readRightly(read(file)).ships.map(({ ship, cards }) => [ship, ...cards.toSorted()]),
      [
        [ID.enterpriseD, ID.picard, ID.engage, ID.worf, ID.photons],
        [ID.galaxy, ID.federation],
      ],
    );
  },
  "later-cards": checkRefusal,
  typed: checkRefusal,
};

describe("real fleets", () => {
  if (!existsSync(FOLDER)) return void it.skip("are not beside this checkout");
  for (const file of globSync("*/*", { cwd: FOLDER }).toSorted()) {
    it(file, () => CHECKS[file.split("/")[0]](file));
  }
});
