import assert from "node:assert/strict";
import * as fc from "fast-check";
import { fleetSchema } from "../../shared/fleet/fleet.ts";
import { formatMessage, importFleets } from "../../shared/fleet/import/index.ts";
import { errorsOf, ID, importOne, shipsIn } from "./support.ts";

const card = (upgradeId: string, rest = {}) => ({ upgradeId, ...rest });
const squad = (ship = {}, rest = {}) => ({
  name: "Patrol",
  ships: [{ shipId: ID.khazara, captain: card(ID.romulan), ...ship }],
  ...rest,
});
const json = JSON.stringify;
const link = (value: object) => `https://example.com/utopia/#${btoa(json(value))}`;

describe("importing Space Dock files", () => {
  it("needs only ids, retired ones included", () => {
    assert.deepEqual(shipsIn(`\uFEFF${json(squad({ upgrades: [card("3037")] }))}`), [[ID.khazara, ID.romulan, "3016"]]);
  });

  it("reads a file pasted in a code block, and names stray text above one", () => {
    assert.deepEqual(shipsIn(`\`\`\`json\n${json(squad())}\n\`\`\``), [[ID.khazara, ID.romulan]]);
    assert.match(errorsOf(`// mine\n${json(squad())}`)[0], /JSON is damaged.*mine/);
  });

  it("reads a flagship, a fleet captain, a sideboard and a squadron", () => {
    assert.equal(shipsIn(json(squad({ flagship: "6001" })))[0][2], "6001");
    assert.equal(shipsIn(json(squad({ fleetcaptain: "romulan_collectiveop2" })))[0][2], "romulan_collectiveop2");
    assert.deepEqual(shipsIn(json(squad({}, { resource: ID.fighters })))[1], [ID.fighter]);
    const board = { ships: [{ sideboard: true, captain: card(ID.picard), upgrades: [card(ID.worf)] }] };
    assert.deepEqual(importOne(json(board)).fleet, {
      name: "",
      ships: [],
      resources: [ID.sideboard],
      sideboard: [ID.picard, ID.worf],
    });
  });

  it("shows overrides and leaves out extra points", () => {
    const overridden = card(ID.varel, { calculatedCost: 10, costIsOverridden: true, overriddenCost: 0 });
    const { differences, notes } = importOne(
      json(squad({ upgrades: [overridden] }, { additionalPoints: 5, cost: 35 })),
    );
    assert.deepEqual(
      differences.map(({ where, stated, actual }) => [where, stated, actual]),
      [
        ["Ship 1, card 2", 0, 10],
        ["Fleet", 35, 40],
      ],
    );
    assert.deepEqual(notes.map(formatMessage), ["Fleet: 5 extra points are left out of the total."]);
  });

  it("reads each squad of several by itself", () => {
    const squads = importFleets(json([squad(), squad({ shipId: "val_jean_71528" }, { name: "Maquis" })]));
    assert.deepEqual(
      squads.map(({ name, fleet, errors }) => [name, fleet?.ships.length, errors.length]),
      [
        ["Patrol", 1, 0],
        ["Maquis", undefined, 1],
      ],
    );
  });

  it("trusts an id over a title", () => {
    assert.deepEqual(errorsOf(json(squad({ upgrades: [card("data_71531", { upgradeTitle: "Data" })] }))), [
      "Ship 1, card 2: Data (crew, 2014-10) is a later card, released after this event.",
    ]);
    assert.match(errorsOf(json(squad({ upgrades: [card("9999", { upgradeTitle: "Data" })] })))[0], /"Data, id 9999"/);
  });

  it("names what is wrong with a damaged file", () => {
    assert.match(errorsOf(json(squad()).slice(0, -5))[0], /damaged or cut short/);
    assert.match(errorsOf(json({ total: 3 }))[0], /not a fleet/);
    assert.match(errorsOf("[]")[0], /no squads/);
    assert.match(errorsOf(json(squad({ upgrades: [{}] })))[0], /ships\[0\]\.upgrades\[0\]\.upgradeId/);
    assert.match(errorsOf(json(squad({ shipId: ID.picard })))[0], /captain card and does not belong here/);
  });
});

describe("importing Utopia and Remodulated", () => {
  const withIds = (ship: string, captain: string, talent: string) => ({
    ships: [{ id: ship, captain: { id: captain, upgradeSlots: [{ id: talent }] }, upgrades: [{}, {}] }],
  });
  const expected = [[ID.enterpriseD, ID.picard, ID.engage]];
  const current = link(withIds("ship:S207", "captain:Cap906", "talent:E132"));

  it("reads links of both generations, alone or in a sentence", () => {
    assert.deepEqual(shipsIn(link(withIds("ship:1001", "captain:2001", "talent:3001"))), expected);
    assert.deepEqual(shipsIn(`Here it is: ${current.replaceAll("=", "%3D")}, have fun`), expected);
  });

  it("reads each of several links", () => {
    const squads = importFleets(`${current}\n${link({ ships: [{ id: "ship:1002" }] })}`);
    assert.deepEqual(
      squads.map(({ fleet }) => fleet?.ships[0].ship),
      [ID.enterpriseD, ID.galaxy],
    );
  });

  it("reads a sideboard from a link", () => {
    const resource = { id: "resource:4003", upgradeSlots: [{}, { id: "crew:3002" }] };
    assert.deepEqual(importOne(link({ ships: [{ id: "ship:1002" }], resource })).fleet?.sideboard, [ID.worf]);
  });

  it("never skips an id it does not know", () => {
    assert.match(errorsOf(link(withIds("ship:S207", "captain:Cap906", "talent:E9999")))[0], /card 2: .*E9999/);
    assert.match(errorsOf(link(withIds("ship:S115", "captain:Cap906", "talent:E132")))[0], /NX-01.*later card/);
  });

  it("says that a link was cut short", () => {
    for (const cut of [20, 21, 22, 23]) assert.match(errorsOf(current.slice(0, -cut))[0], /cut short/);
  });

  it("reads Remodulated's JSON", () => {
    const cards = [
      { cardId: "Cap906", role: "captain" },
      { cardId: "E132", role: "upgrade", hidden: true },
      { cardId: "C426", role: "upgrade" },
    ];
    assert.deepEqual(
      shipsIn(json({ schemaVersion: 2, ships: [{ shipCardId: "S207", cards }], resources: [] })),
      expected,
    );
  });
});

describe("importing anything at all", () => {
  it("gives a storable fleet or a reason, and never throws", async () => {
    const words = fc.constantFrom(
      "Galaxy Class",
      "Worf",
      "Flagship",
      "Sideboard",
      "Total",
      "Klingon",
      "Ship",
      "x2",
      "5",
    );
    const marks = fc.constantFrom("\n", "\n", " ", ": ", "(", ")", "[", "]", ", ", "|", "#eyJ");
    const list = fc.array(fc.oneof(words, marks), { maxLength: 30 }).map((parts) => parts.join(""));
    const nearlyFleet = fc.jsonValue().map((value) => json({ ships: [value] }));
    await fc.assert(
      fc.property(fc.oneof(list, fc.string(), fc.json(), nearlyFleet), (text) => {
        for (const { fleet, errors, questions } of importFleets(text)) {
          assert.ok(fleet ? fleetSchema.safeParse(fleet).success : errors.length + questions.length > 0);
        }
      }),
      { numRuns: 500 },
    );
  });
});
