import assert from "node:assert/strict";
import { ship, table } from "../support/table.ts";
import { assertFields, faceUp, logged, roll, times, underFire } from "./support.ts";

const DECK = {
  directHit: 4,
  warpCoreBreach: 3,
  minorExplosion: 2,
  powerDisruption: 2,
  munitionsFailure: 2,
  stunnedHelmsman: 2,
  consoleFire: 2,
  communicationsFailure: 2,
  injuredCaptain: 2,
  engineRoomFire: 2,
  minorHullBreach: 2,
  jostledNavigator: 2,
  damagedSensorArray: 2,
  structuralDamage: 2,
  weaponsMalfunction: 2,
};

describe("damage", () => {
  it("takes one active shield for each point, and a Critical stopped there does nothing more", () => {
    assertFields(underFire(ship(), ["hit", "crit"]).ship(), { shields: 1, faceDownDamage: 0, criticals: [] });
  });

  it("passes disabled shields by", () => {
    const game = underFire(ship().having({ shields: 1, disabledShields: 2 }), times(3, "hit"));
    assertFields(game.ship(), { shields: 0, disabledShields: 2, faceDownDamage: 2 });
  });

  it("deals a Hit face down, hidden from everyone, and then a Critical face up", () => {
    const deals = ["warpCoreBreach", "engineRoomFire"];
    const game = underFire(ship().having({ shields: 0 }), ["crit", "hit"], { deals });
    assert.deepEqual(logged(game, "damageCardDealt", "card"), [null, "engineRoomFire"]);
    assert.deepEqual([game.ship().faceDownDamage, faceUp(game)], [1, ["engineRoomFire"]]);
    assert.doesNotMatch(JSON.stringify([game.board, game.events(), game.session.prompts]), /warp ?core/i);
  });

  it("destroys a ship when cards of either face equal its hull", () => {
    const afterHits = (count) =>
      underFire(ship().having({ shields: 0, faceDownDamage: 1 }).suffering("engineRoomFire"), times(count, "hit"));
    assert.equal(afterHits(2).ship().status, "active");
    assert.equal(afterHits(3).ship().status, "destroyed");
    assert.deepEqual(logged(afterHits(9), "shipDestroyed", "cause"), ["attack"]);
  });

  it("frees a destroyed ship's place on the table", () => {
    const blue = [ship().facingCube({ gap: 230 })];
    const game = underFire(ship(), times(10, "hit"), { blue });
    assert.deepEqual([game.ship().status, game.red.prompt], ["destroyed", undefined]);
    assert.deepEqual(logged(game.blue.plan("straight-1"), "shipMoved", "bumped"), [[]]);
  });
});

describe("the damage deck", () => {
  const bare = (hull) => ship().having({ shields: 0, hull, agility: 0 }).facingCube({ gap: 0 }).flying("straight-1");
  const dealtTo = (game, id) =>
    game
      .events("damageCardDealt")
      .filter((event) => event.ship === id)
      .map(({ card }) => card);

  it("holds 33 cards, in the printed numbers", () => {
    for (const [card, copies] of Object.entries(DECK)) {
      const dealing = (count) => underFire(bare(50), times(count, "hit"), { deals: times(count, card) });
      assert.equal(dealing(copies).ship().faceDownDamage, copies);
      if (card !== "injuredCaptain") assert.throws(() => dealing(copies + 1), /cannot give/, card);
    }
    const game = underFire(bare(50), times(3, "crit"), { deals: times(3, "injuredCaptain") });
    assert.equal(faceUp(game).filter((card) => card === "injuredCaptain").length, 2);
  });

  it("is each player's own", () => {
    const rolls = [...roll(9, "crit", "crit"), ...roll(9, "crit", "crit")];
    const fleets = { red: [bare(5)], blue: [bare(5).facingCube({ offset: 50 }), ship()] };
    const game = table({ ...fleets, phase: "volley", rolls, deals: times(4, "engineRoomFire") });
    assert.deepEqual([dealtTo(game, "red-1"), dealtTo(game, "blue-1")], times(2, times(2, "engineRoomFire")));
  });

  it("is reshuffled from the discards when it runs out, and not before", () => {
    /** Red 1 dies with both Engine Room Fires. Red 2 then takes `count` other cards, and draws one more. */
    const redrawAfter = (count, card = "engineRoomFire") => {
      const red = [bare(2), bare(50).facingCube({ gap: 1, offset: 50 })];
      const deals = times(2, "engineRoomFire");
      const game = table({ red, phase: "volley", rolls: roll(11, "hit", "hit"), deals });
      const takeVolley = (...faces) =>
        game.skipUntil((prompt) => prompt.topic === "attack").red.pass({ rolls: roll(13, ...faces) });
      for (let left = count; left > 0; left -= 13) takeVolley(...times(Math.min(left, 13), "hit"));
      game.deals(card);
      return faceUp(takeVolley("crit"), "red-2");
    };
    assert.throws(() => redrawAfter(30), /cannot give/);
    assert.throws(() => redrawAfter(31, "consoleFire"), /cannot give/);
    assert.deepEqual(redrawAfter(31), ["engineRoomFire"]);
  });
});
