import assert from "node:assert/strict";
import { ship, table, wreck } from "../support/table.ts";
import { MINES, PICARD, TORPEDOES, WORF, afterMove, assertFields, attacking, dialIn, faceUp } from "./support.ts";
import { hasActionPrompt, logged, noDraw, underFire } from "./support.ts";

const FACES = ["hit", "crit", "battleStations", "blank"];
const facesThat = (test) => FACES.filter(test);

/** The Cube deals the card to a ship with no shields. `face` is the next die after its one defense die. */
const dealt = (card, builder = ship(), face = "blank") =>
  underFire(builder.having({ shields: 0 }), ["crit"], { deals: [card], defense: ["blank", face] });

const planning = (builder, rolls = []) => table({ red: [builder], phase: "planning", rolls, edit: noDraw });

function assertRepairedOn(card, faces) {
  const repairs = (face) => {
    const game = afterMove(ship().suffering(card)).red.choose(`repair:${card}`, { rolls: [face] });
    assert.equal(hasActionPrompt(game), false);
    assert.equal(faceUp(game).length + game.ship().faceDownDamage, 1);
    return faceUp(game).length === 0;
  };
  assert.deepEqual(facesThat(repairs), faces);
}

describe("critical damage", () => {
  it("Direct Hit is one more damage, which can be the last", () => {
    assertFields(dealt("directHit").ship(), { faceDownDamage: 2, criticals: [] });
    assert.equal(dealt("directHit", ship().having({ faceDownDamage: 3 })).events("shipDestroyed").length, 1);
  });

  it("Minor Explosion is one more damage on a Hit alone, and turns down", () => {
    const ships = FACES.map((face) => dealt("minorExplosion", ship(), face).ship());
    assert.deepEqual(
      ships.map(({ faceDownDamage }) => faceDownDamage),
      [2, 1, 1, 1],
    );
    assert.deepEqual(
      ships.flatMap(({ criticals }) => criticals),
      [],
    );
  });

  it("Power Disruption adds an auxiliary power token, and turns down", () => {
    const game = dealt("powerDisruption", ship().having({ auxiliaryPower: 1 }));
    assertFields(game.ship(), { auxiliaryPower: 2, faceDownDamage: 1, criticals: [] });
  });

  it("Munitions Failure discards the Weapon that the owner picks, if there is any, and turns down", () => {
    const game = dealt("munitionsFailure", ship().with(TORPEDOES, MINES, WORF));
    assertFields(game.prompt, { seat: 0, topic: "discard" });
    assert.equal(game.red.options.length, 2);
    game.red.choose(/Mines/);
    assert.deepEqual(
      game.ship().cards.map(({ state }) => state),
      ["ready", "ready", "discarded", "ready"],
    );
    assertFields(game.ship(), { faceDownDamage: 1, criticals: [] });
    assertFields(dealt("munitionsFailure").ship(), { faceDownDamage: 1, criticals: [] });
  });

  it("Stunned Helmsman takes every die from the next attack, range bonus included, and then turns down", () => {
    const game = table({ red: [ship().facingCube().suffering("stunnedHelmsman")] }).red.pass();
    assert.deepEqual(faceUp(game), ["stunnedHelmsman"]);
    game.finishRound();
    assert.deepEqual([logged(game, "attackDeclared", "round"), game.diceRolled("attack"), faceUp(game)], [[2], [], []]);
    assert.deepEqual(game.finishRound().diceRolled("attack"), [5]);
  });

  it("Warp Core Breach destroys the ship on a Critical in each Planning Phase, rolled for each copy", () => {
    const breached = () => ship().suffering("warpCoreBreach");
    assert.deepEqual(
      facesThat((face) => planning(breached(), [face]).ship().status === "destroyed"),
      ["crit"],
    );
    assert.deepEqual(planning(breached()).finishRound().diceRolled("damageCard"), [1, 1]);
    const twice = planning(breached().suffering("warpCoreBreach"), ["blank", "crit"]);
    assert.deepEqual(logged(twice, "shipDestroyed", "cause"), ["damageCard"]);
  });

  it("Warp Core Breach is stopped for good by an action, for all copies, at the price of speed", () => {
    const game = afterMove(ship().having({ shields: 0 }).suffering("warpCoreBreach", "warpCoreBreach"));
    game
      .deals("warpCoreBreach")
      .red.choose("ejectCore", { rolls: ["crit"] })
      .finishRound();
    assert.equal(faceUp(game).length, 3);
    assert.deepEqual(game.diceRolled("damageCard"), []);
    assert.deepEqual(Object.keys(dialIn(game)).toSorted(), ["astern-1", "left-bank-1", "right-bank-1", "straight-1"]);
  });

  it("Console Fire is one damage on a Hit as each Combat Phase begins, for each copy, and shields absorb it", () => {
    const burning = (rolls, ...more) =>
      table({
        red: [
          ship()
            .facingCube()
            .suffering("consoleFire", ...more),
        ],
        rolls,
      });
    assert.deepEqual(
      FACES.map((face) => burning([face]).ship().shields),
      [2, 3, 3, 3],
    );
    assert.equal(burning(["hit", "hit"], "consoleFire").ship().shields, 1);
    assert.deepEqual(burning([]).finishRound().finishRound().diceRolled("damageCard"), [1, 1]);
  });

  it("Console Fire is put out by an action with no roll, one copy at a time", () => {
    const game = afterMove(ship().suffering("consoleFire", "consoleFire")).red.choose("repair:consoleFire");
    assert.deepEqual([faceUp(game), game.ship().faceDownDamage], [["consoleFire"], 1]);
    assert.deepEqual(game.diceRolled("damageCard"), [1]);
  });

  it("Communications Failure makes skill 0 from the next round, below a plain captain", () => {
    const unlucky = ship().with(PICARD).facingCube({ range: 3 }).having({ shields: 0 });
    const options = { wrecks: [wreck("a", 380, 457)], rolls: ["crit"], deals: ["communicationsFailure"] };
    const game = afterMove(unlucky, { blue: [ship()], ...options }).skipUntil((prompt) => prompt.topic === "attack");
    assert.deepEqual([faceUp(game), game.ship().skill], [["communicationsFailure"], 9]);
    assert.equal(game.finishRound().ship().skill, 0);
    assert.deepEqual(logged(game.finishRound(), "maneuverRevealed", "ship"), ["blue-1", "red-1", "red-1", "blue-1"]);
  });

  it("Injured Captain stays face up, and leaves skill and the action bar alone", () => {
    const game = afterMove(ship().with(PICARD).suffering("injuredCaptain")).red.choose("evade");
    assert.equal(game.prompt.kind, "plan");
    assert.deepEqual([game.ship().skill, faceUp(game)], [9, ["injuredCaptain"]]);
  });

  it("Engine Room Fire makes turns red, and nothing else", () => {
    const miranda = () => ship("Miranda Class");
    const turns = { "left-turn-2": "red", "right-turn-2": "red", "left-turn-3": "red", "right-turn-3": "red" };
    assert.deepEqual(dialIn(planning(miranda().suffering("engineRoomFire"))), {
      ...dialIn(planning(miranda())),
      ...turns,
    });
    assert.equal(afterMove(miranda().suffering("engineRoomFire").flying("left-turn-2")).ship().auxiliaryPower, 1);
  });

  it("Minor Hull Breach is one damage on a Hit after a red maneuver alone", () => {
    const shieldsAfter = (maneuver, face) =>
      afterMove(ship().suffering("minorHullBreach").flying(maneuver), { rolls: [face], blue: [ship()] }).ship().shields;
    assert.deepEqual(
      FACES.map((face) => shieldsAfter("left-turn-3", face)),
      [2, 3, 3, 3],
    );
    assert.deepEqual([shieldsAfter("straight-4", "hit"), shieldsAfter("straight-1", "hit")], [3, 3]);
  });

  it("Jostled Navigator is one damage for overlapping a ship, the Cube or a wreck", () => {
    const jostled = () => ship().suffering("jostledNavigator").at(100, 200);
    const shieldsAfter = (builder, options?) => afterMove(builder, options).ship().shields;
    assert.equal(shieldsAfter(jostled()), 3);
    assert.equal(shieldsAfter(jostled(), { blue: [ship().at(230, 200)] }), 2);
    assert.equal(shieldsAfter(jostled().facingCube()), 2);
    assert.equal(shieldsAfter(jostled(), { wrecks: [wreck("a", 160, 200)] }), 2);
    assert.equal(shieldsAfter(jostled().facingCube().suffering("jostledNavigator")), 1);
  });

  it("Damaged Sensor Array bars the action bar but not other actions, until repaired on a Hit", () => {
    const game = afterMove(ship().suffering("damagedSensorArray", "consoleFire"));
    assert.deepEqual(game.red.options.toSorted(), ["pass", "repair:consoleFire", "repair:damagedSensorArray"]);
    assertRepairedOn("damagedSensorArray", ["hit"]);
  });

  it("Structural Damage takes one agility for each copy, down to none, until repaired on a Hit", () => {
    const diceOf = (shipClass, ...cards) =>
      table({ red: [ship(shipClass).suffering(...cards)], phase: "volley" }).diceRolled("defense")[0];
    // Each also has its die for Range 3.
    assert.equal(diceOf("Valdore Class", "structuralDamage"), 2);
    assert.equal(diceOf("Valdore Class", "structuralDamage", "structuralDamage"), 1);
    assert.equal(diceOf("Borg Sphere", "structuralDamage"), 1);
    assertRepairedOn("structuralDamage", ["hit"]);
  });

  it("Weapons Malfunction takes one primary die for each copy, down to none, until a Hit or a Critical", () => {
    const diceOf = (shipClass, ...cards) =>
      attacking(
        ship(shipClass)
          .facingCube()
          .suffering(...cards),
      ).diceRolled("attack")[0];
    // Each also has its die for Range 1.
    assert.equal(diceOf("Galaxy Class", "weaponsMalfunction"), 4);
    assert.equal(diceOf("Galaxy Class", "weaponsMalfunction", "weaponsMalfunction"), 3);
    assert.equal(diceOf("Aerie Class", "weaponsMalfunction", "weaponsMalfunction"), 1);
    assertRepairedOn("weaponsMalfunction", ["hit", "crit"]);
  });

  it("ends its effect once it is turned down", () => {
    const game = afterMove(ship().facingCube({ range: 3 }).suffering("weaponsMalfunction"));
    game.red.choose("repair:weaponsMalfunction", { rolls: ["hit"] }).red.attack();
    assert.deepEqual(game.diceRolled("attack"), [4]);
  });
});
