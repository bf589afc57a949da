import assert from "node:assert/strict";
import { CUBE } from "../../shared/protocol/cube.ts";
import { CUBE_WEST_FACE, ship, table, wreck } from "../support/table.ts";
import { assertFields, attacking, faceUp, logged, roll, times, underFire } from "./support.ts";

const galaxy = (fields = {}, range = 2) => ship().facingCube({ range }).having(fields);
const diceOnShow = (game, pool = "attackDice") => game.board.attacks[0][pool].map(({ face }) => face);
const result = (game) => game.events("attackResolved")[0];
const diceCounts = (game) => [game.diceRolled("attack")[0] ?? 0, game.diceRolled("defense", "cube")[0] ?? 0];

describe("declaring an attack", () => {
  it("needs the target in the primary arc, which a rear arc is not", () => {
    const canFire = (shipClass, heading) =>
      table({ red: [ship(shipClass).facingCube({ range: 3 }).having({ heading })] }).prompt.topic === "attack";
    const arcOf = (shipClass) => [0, 90, 180].map((heading) => canFire(shipClass, heading));
    assert.deepEqual(arcOf("Galaxy Class"), [true, false, false]);
    assert.deepEqual(arcOf("Miranda Class"), [true, true, false]);
    assert.deepEqual(arcOf("Borg Sphere"), [true, true, true]);
  });

  for (const [gap, range, dice] of [
    [0, 1, [5, 0]],
    [100, 1, [5, 0]],
    [100.01, 2, [4, 0]],
    [200, 2, [4, 0]],
    [200.01, 3, [4, 1]],
    [300, 3, [4, 1]],
  ] as const) {
    it(`is Range ${range} at ${gap} mm, with ${dice[0]} attack dice and ${dice[1]} for defense`, () => {
      const game = attacking(ship().facingCube({ gap }));
      assertFields(game.events("attackDeclared")[0], { round: 1, seat: 0, ship: "red-1", range });
      assert.deepEqual(diceCounts(game), dice);
    });
  }

  it("is impossible beyond Range 3", () => {
    assert.equal(table({ red: [ship().facingCube({ gap: 300.01 })] }).prompt.kind, "plan");
  });

  it("gives no bonus die for a part of the Cube that is at Range 1 but outside the arc", () => {
    const game = attacking(ship().at(CUBE_WEST_FACE - 105, CUBE.y - CUBE.size / 2, 90));
    assert.equal(game.events("attackDeclared")[0].range, 2);
    assert.deepEqual([game.diceRolled("attack"), game.diceRolled("attack", "cube")], [[4], [13]]);
  });

  it("may be passed up, and happens once a round", () => {
    assert.deepEqual(
      table({ red: [galaxy()] })
        .red.pass()
        .events("attackDeclared"),
      [],
    );
    assert.equal(attacking(galaxy()).prompt.kind, "plan");
  });
});

describe("defense dice", () => {
  const across = (x) => wreck(`at ${x}`, x, CUBE.y);

  it("gain one for obstruction, however many wrecks, and none for a ship in the way", () => {
    assert.deepEqual(diceCounts(attacking(galaxy(), [], { wrecks: [across(470), across(520)] })), [4, 1]);
    assert.deepEqual(diceCounts(attacking(galaxy({}, 3), [], { wrecks: [across(470)] })), [4, 2]);
    assert.deepEqual(diceCounts(attacking(galaxy(), [], { blue: [ship().facingCube().having({ size: 80 })] })), [4, 0]);
  });

  it("gain nothing when a wreck covers only half of the gap", () => {
    for (const side of [1, -1]) {
      assert.deepEqual(diceCounts(attacking(galaxy(), [], { wrecks: [wreck("a", 500, CUBE.y + side * 30)] })), [4, 0]);
    }
  });

  it("lose one for each Scan token, which is not spent, down to none", () => {
    const scanning = (scan) => attacking(galaxy({ scan }, 3), [], { wrecks: [across(470)], blue: [galaxy({}, 1)] });
    assert.deepEqual(
      [1, 2, 3].map((scan) => diceCounts(scanning(scan))[1]),
      [1, 0, 0],
    );
    assert.equal(scanning(1).ship().scan, 1);
  });

  it("start from the ship's agility", () => {
    assert.deepEqual(underFire(ship("Romulan Scout Vessel")).diceRolled("defense"), [3]);
  });

  it("cancel every Hit before any Critical, and only with Evades", () => {
    const against = (...defense) =>
      result(underFire(ship().having({ agility: 5 }), ["crit", "hit", "crit", "hit"], { defense }));
    assertFields(against("evade", "battleStations"), { hits: 1, crits: 2 });
    assertFields(against(...times(3, "evade")), { hits: 0, crits: 1 });
    assertFields(against(...times(5, "evade")), { hits: 0, crits: 0 });
  });
});

describe("Battle Stations", () => {
  const FACES = ["battleStations", "battleStations", "crit", "blank"];

  it("turns every such face into a Hit, if the attacker chooses", () => {
    const rolled = () => attacking(galaxy({ battleStations: 1 }), FACES);
    assertFields(result(rolled().red.choose("spendBattleStations")), { hits: 2, crits: 1 });
    assertFields(result(rolled().red.pass()), { hits: 0, crits: 1 });
    assertFields(result(attacking(galaxy(), FACES)), { hits: 0, crits: 1 });
  });

  it("turns every such face into an Evade", () => {
    const defense = times(2, "battleStations");
    const game = underFire(ship().having({ battleStations: 1, agility: 2 }), times(3, "hit"), { defense });
    assertFields(result(game.red.choose("spendBattleStations")), { hits: 1, crits: 0 });
  });

  it("serves one roll", () => {
    const rolled = () => attacking(galaxy({ battleStations: 1 }), [...FACES, ...roll(12, "hit"), "battleStations"]);
    assert.equal(rolled().red.choose("spendBattleStations").ship().shields, 2);
    assert.equal(rolled().red.pass().red.choose("spendBattleStations").ship().shields, 3);
  });
});

describe("a target lock", () => {
  const FACES = ["hit", "blank", "battleStations", "blank"];
  const locked = (fields = {}, options = {}) => attacking(galaxy({ lock: "cube", ...fields }), FACES, options);

  it("rerolls any dice that the attacker picks, once, and is spent", () => {
    const game = locked()
      .red.choose("spendLock")
      .red.answer([3, 0], { rolls: ["blank", "crit"] });
    assertFields(result(game), { hits: 0, crits: 1 });
    assert.deepEqual([game.diceRolled("reroll"), game.ship().lock], [[2], ""]);
  });

  it("works before or after Battle Stations", () => {
    const rolls = times(2, "battleStations");
    const before = locked({ battleStations: 1 }).red.choose("spendLock").red.answer([1, 3], { rolls });
    assert.equal(result(before.red.choose("spendBattleStations")).hits, 4);
    const after = locked({ battleStations: 1 }).red.choose("spendBattleStations");
    assert.deepEqual(diceOnShow(after), ["hit", "blank", "hit", "blank"]);
    assert.equal(result(after.red.choose("spendLock").red.answer([1, 3], { rolls })).hits, 2);
  });

  it("is kept by backing out, and refuses dice that are not there", () => {
    const game = locked().red.choose("spendLock");
    assert.throws(() => game.red.answer([4]), /cannot be chosen/);
    assert.throws(() => game.red.answer([1, 1]), /twice/);
    assert.equal(game.red.answer([]).red.pass().ship().lock, "cube");
  });

  it("does nothing against another target, or in defense", () => {
    assert.equal(locked({ lock: "blue-1" }, { blue: [ship()] }).prompt.kind, "plan");
    assert.equal(underFire(ship().having({ lock: "cube" }), ["hit"]).prompt.kind, "plan");
  });
});

describe("an Evade token", () => {
  it("adds one Evade, even to no dice, and each token adds another", () => {
    const game = underFire(ship().having({ evade: 2, agility: 0 }), times(3, "hit")).red.choose("spendEvade");
    assert.deepEqual([diceOnShow(game, "defenseDice"), game.ship().evade], [["evade"], 1]);
    assertFields(result(game.red.choose("spendEvade")), { hits: 1, crits: 0 });
  });

  it("need not be spent", () => {
    assert.equal(
      underFire(ship().having({ evade: 1 }), ["hit"])
        .red.pass()
        .ship().shields,
      2,
    );
  });
});

describe("the steps of an attack", () => {
  it("modify the attack before the defense is rolled, and log dice as they fell", () => {
    const game = attacking(galaxy({ battleStations: 1 }, 3), [...roll(4, "battleStations", "hit"), "evade"]);
    assert.deepEqual(logged(game, "diceRolled", "die"), ["attack"]);
    game.red.choose("spendBattleStations");
    const steps = ["attackDeclared", "diceRolled", "diceChanged", "diceRolled", "attackResolved", "cubeDamaged"];
    assert.deepEqual(
      game
        .events()
        .map(({ type }) => type)
        .filter((type) => steps.includes(type))
        .slice(0, 6),
      steps,
    );
    assert.deepEqual(logged(game, "diceRolled", "faces").slice(0, 2), [roll(4, "battleStations", "hit"), ["evade"]]);
    assert.deepEqual(game.board.attacks, []);
  });

  it("deal Hits first, so that the shields take them and a Critical gets through", () => {
    const game = underFire(ship(), ["crit", ...times(3, "hit")], { deals: ["engineRoomFire"] });
    assertFields(game.ship(), { shields: 0, faceDownDamage: 0 });
    assert.deepEqual(faceUp(game), ["engineRoomFire"]);
  });
});
