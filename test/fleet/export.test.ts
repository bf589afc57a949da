import assert from "node:assert/strict";
import * as fc from "fast-check";
import { CARDS } from "../../shared/catalog/cards.ts";
import { RESOURCES } from "../../shared/catalog/resources.ts";
import { checkFleet } from "../../shared/fleet/check.ts";
import { choicesForSlot, shipChoices } from "../../shared/fleet/choices.ts";
import { addShip, setResource, slotsIn } from "../../shared/fleet/edit.ts";
import { exportLink, exportSpaceDock, exportText } from "../../shared/fleet/export.ts";
import type { Fleet } from "../../shared/fleet/fleet.ts";
import { normalizeFleet } from "../../shared/fleet/normalize.ts";
import { fleet, ID, importOne } from "./support.ts";

function assertRoundTrips(given: Fleet) {
  for (const text of [exportText(given), exportSpaceDock(given), exportLink(given, "https://example.com")]) {
    const { fleet: read, errors, questions, differences } = importOne(text);
    assert.deepEqual(
      { read, errors, questions, differences },
      { read: given, errors: [], questions: [], differences: [] },
      text,
    );
  }
}

function fleetHolding(card): Fleet {
  if (card.type === "ship") return addShip(fleet(), card.id);
  if (card.type === "resource") return setResource(fleet([ID.galaxy, ID.picard]), card.id);
  return normalizeFleet(fleet([ID.galaxy, ...(card.type === "captain" ? [] : [ID.picard]), card.id]));
}

/** Builds a fleet as a player would, by taking offered choices. */
function built(name: string, resource: string | undefined, picks: number[]): Fleet {
  const take = <Item>(items: Item[]) => items[(picks.pop() ?? 0) % items.length];
  let current = setResource({ ...fleet(), name }, resource);
  for (let count = 0; count < 2; count++) current = take(shipChoices(current)).fleet;
  while (picks.length > 0) {
    const holder = take([0, 1, ...(resource === ID.sideboard ? ["sideboard" as const] : [])]);
    const slot = take(slotsIn(current, holder));
    current = (slot && take(choicesForSlot(current, slot))?.fleet) ?? current;
  }
  return current;
}

describe("export", () => {
  it("writes a list that a person can read", () => {
    const given = { ...fleet([ID.vorcha, ID.picard, ID.worf]), name: "Honor guard", resources: [ID.eliteDie] };
    assert.deepEqual(exportText(given).split("\n"), [
      "Fleet name: Honor guard",
      "",
      "Vor'cha Class (26)",
      "- Jean-Luc Picard (7)",
      "- Worf [id 3002] (4)",
      "Ship total: 37 SP",
      "",
      "Resource: Elite Attack Die (5)",
      "",
      "Fleet total: 42 SP",
      "",
    ]);
  });

  it("links to the fleets page with a payload that needs no escaping", () => {
    assert.match(exportLink(fleet([ID.galaxy]), "https://example.com/"), /^https:\/\/example\.com\/fleets#[\w-]+$/);
  });

  it("will not drop a second resource from a Space Dock file", () => {
    assert.throws(() => exportSpaceDock({ ...fleet(), resources: [ID.eliteDie, ID.flagship] }), /only one resource/);
  });

  it("reads back every card unchanged", () => {
    for (const card of CARDS) assertRoundTrips(fleetHolding(card));
  });

  it("reads back any built fleet unchanged, whatever its name", async () => {
    const resource = fc.constantFrom(undefined, ...RESOURCES.map(({ id }) => id));
    const picks = fc.array(fc.nat(1000), { minLength: 30, maxLength: 60 });
    await fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), resource, picks, (name, chosen, numbers) => {
        const given = built(name, chosen, [...numbers]);
        assert.ok(checkFleet(given).price.total > 0);
        assertRoundTrips(given);
      }),
      { numRuns: 40 },
    );
  });
});
