import assert from "node:assert/strict";
import { setResource } from "../../shared/fleet/edit.ts";
import { exportLink, exportSpaceDock, exportText } from "../../shared/fleet/export.ts";
import { fleetTotal } from "../../shared/fleet/total.ts";
import { ID, fleet, importOne, problems } from "./support.ts";

const ALLOWED = { orders: 1, rerollToken: 1 };
const GALAXY = [ID.galaxy, ID.federation];
const under = (order, ...ships) => ({ ...fleet(...ships), order });

describe("Admiral's Orders and the Reroll token", () => {
  it("are refused unless the format allows them", () => {
    const both = { ...under("unitedForce", GALAXY), rerollToken: true };
    assert.deepEqual(problems(both), [
      "This format does not allow Admiral's Orders: remove United Force.",
      "This format does not allow the Reroll token: remove it.",
    ]);
    assert.deepEqual(problems(both, ALLOWED), []);
  });

  it("United Force takes no captain or upgrade of another faction", () => {
    assert.deepEqual(problems(under("unitedForce", [ID.galaxy, ID.martok, ID.varel, ID.photons]), ALLOWED), [
      "Under United Force, Ship 1 (Galaxy Class) takes only cards of its own faction: remove Martok and Varel.",
    ]);
  });

  it("United Force adds up to 10 SP, for upgrades only", () => {
    const over = (by, ...cards) => {
      const given = under("unitedForce", [ID.galaxy, ID.picard, ...cards]);
      return problems(given, { ...ALLOWED, limit: fleetTotal(given) - by }).length > 0;
    };
    assert.deepEqual([over(1), over(5, ID.photons), over(6, ID.photons)], [true, false, true]);
    assert.deepEqual(
      [10, 11].map((by) => over(by, ID.photons, ID.engage, ID.worf)),
      [false, true],
    );
  });

  it("Strike Force needs exactly two ships", () => {
    const counts = [1, 2, 3].map((count) => problems(under("strikeForce", ...Array(count).fill(GALAXY)), ALLOWED));
    assert.deepEqual(counts, [
      ["Strike Force needs exactly 2 ships, but the fleet has 1 ship."],
      [],
      ["Strike Force needs exactly 2 ships, but the fleet has 3 ships."],
    ]);
  });

  for (const order of ["unitedForce", "strikeForce"]) {
    it(`${order} survives an edit and every export`, () => {
      const given = setResource({ ...under(order, GALAXY, GALAXY), rerollToken: true }, ID.eliteDie);
      assert.deepEqual([given.order, given.rerollToken], [order, true]);
      for (const text of [exportText(given), exportSpaceDock(given), exportLink(given, "https://example.org")]) {
        assert.deepEqual(importOne(text).fleet, given);
      }
    });
  }

  it("reads the first of two orders, and notes the other", () => {
    const squad = importOne("Galaxy Class\nStrike Force (5)\nUnited Force");
    assert.equal(squad.fleet.order, "strikeForce");
    assert.match(squad.notes.at(-1).message, /one Admiral's Order/);
  });
});
