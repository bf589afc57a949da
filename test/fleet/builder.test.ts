import assert from "node:assert/strict";
import { choicesForSlot, resourceChoices, shipChoices } from "../../shared/fleet/choices.ts";
import { addShip, equip, removeShip, setResource, slotsIn } from "../../shared/fleet/edit.ts";
import { fleet, ID } from "./support.ts";

const slotOf = (given, type, holder = 0) => slotsIn(given, holder).find((slot) => slot.type === type)!;
const offered = (choices) => new Map<string, any>(choices.map((choice) => [choice.card.id, choice]));

describe("the builder", () => {
  it("starts a ship with the generic captain from its box", () => {
    assert.deepEqual(addShip(fleet(), ID.gorPortas), fleet([ID.gorPortas, "2025"]));
  });

  it("lists slots, with those that cards add and any card left without one", () => {
    const slots = slotsIn(fleet([ID.miranda, ID.styles, ID.engage, ID.worf]), 0);
    assert.deepEqual(
      slots.map(({ type, card, surplus }) => [type, card?.name, surplus && "surplus"].filter(Boolean).join(" ")),
      ["captain Styles", "admiral", "flagship", "fleetCaptain", "talent Engage surplus", "crew Worf", "weapon", "tech"],
    );
  });

  it("fills, changes and empties a slot", () => {
    const bare = fleet([ID.galaxy, ID.picard]);
    const withWorf = equip(bare, slotOf(bare, "crew"), ID.worf);
    assert.deepEqual(equip(withWorf, slotOf(withWorf, "crew"), ID.data), fleet([ID.galaxy, ID.picard, ID.data]));
    assert.deepEqual(equip(withWorf, slotOf(withWorf, "crew"), undefined), bare);
  });

  it("offers only legal cards, each at its price there", () => {
    const given = fleet([ID.galaxy, ID.pike], [ID.vorcha, ID.captainWorf]);
    const crew = offered(choicesForSlot(given, slotOf(given, "crew")));
    assert.deepEqual(
      [ID.data, ID.konmel, ID.varel].map((id) => crew.get(id).cost),
      [2, 4, 10],
    );
    assert.deepEqual([crew.has(ID.worf), crew.has("3082")], [false, false]);
    assert.equal(crew.get(ID.data).total, 61);
  });

  it("offers the card already in the slot, and marks what is too dear", () => {
    const given = fleet([ID.galaxy, ID.picard], ...Array(3).fill(["federation_starship_71280", ID.federation]), [
      ID.reliant,
      ID.federation,
    ]);
    const captains = offered(choicesForSlot(removeShip(given, 4), slotOf(given, "captain")));
    assert.equal(captains.get(ID.picard).affordable, true);
    assert.equal(offered(shipChoices(removeShip(given, 4))).get(ID.reliant).affordable, false);
  });

  it("does not offer a unique ship twice, or a second resource", () => {
    const given = setResource(fleet([ID.enterpriseD, ID.picard]), ID.eliteDie);
    const ships = offered(shipChoices(given));
    assert.deepEqual([ships.has(ID.galaxy), ships.has(ID.enterpriseD), ships.has(ID.fighter)], [true, false, false]);
    assert.deepEqual(choicesForSlot(given, slotOf(given, "flagship")), []);
    assert.equal(resourceChoices(given).length, 10);
  });

  it("adds and removes a resource together with what it supplies", () => {
    const bare = fleet([ID.galaxy, ID.picard]);
    const flagship = equip(bare, slotOf(bare, "flagship"), ID.independentFlagship);
    assert.deepEqual(flagship.resources, [ID.flagship]);
    assert.deepEqual(equip(flagship, slotOf(flagship, "flagship"), undefined), bare);
    const fighters = setResource(flagship, ID.fighters);
    assert.deepEqual(fighters, { ...fleet([ID.galaxy, ID.picard], [ID.fighter]), resources: [ID.fighters] });
    assert.deepEqual(removeShip(fighters, 1), bare);
  });

  it("fills the sideboard", () => {
    const given = setResource(fleet([ID.galaxy, ID.picard]), ID.sideboard);
    const varel = offered(choicesForSlot(given, slotOf(given, "crew", "sideboard"))).get(ID.varel);
    assert.deepEqual([varel.cost, varel.total, varel.fleet.sideboard], [10, 42, [ID.varel]]);
  });
});
