import assert from "node:assert/strict";
import { assertFields, attacking, roll, times } from "../../rules/support.ts";
import { ship, table } from "../../support/table.ts";

const at = (gap, shipClass?) => ship(shipClass).facingCube({ gap });
const HIT = roll(4, "hit");
const MISS = roll(4);

/** The ships that earn Coordinated Attack when every ship with a shot takes it. */
function coordinated(options) {
  const game = table(options).finishRound();
  return game.events("cubeDamaged").flatMap((event) => (event.cause === "coordinated" ? [event.ship] : []));
}

describe("scoring an attack", () => {
  for (const [faces, hits, crits, points] of [
    [["hit", "hit", "battleStations"], 2, 0, 2],
    [["crit"], 0, 1, 2],
    [["hit", "crit", "crit"], 1, 2, 4],
    [times(4, "crit"), 0, 4, 5],
  ] as const) {
    it(`gives ${points} for ${hits} Hits and ${crits} Criticals`, () => {
      const game = attacking(at(150), faces, { round: 2, blue: [at(50)] });
      assertFields(game.events("cubeDamaged")[0], {
        round: 2,
        seat: 0,
        ship: "red-1",
        cause: "attack",
        hits,
        crits,
        points,
      });
      assert.deepEqual([game.red.score, game.blue.score], [points, 0]);
    });
  }

  it("counts uncancelled results only", () => {
    const scoreOf = (...faces) => attacking(at(250), [...roll(4, ...faces), "evade"], { blue: [at(50)] }).red.score;
    assert.deepEqual([scoreOf("hit", "hit", "crit", "crit"), scoreOf("crit")], [4, 0]);
  });

  it("gives the Critical bonus for each attack, to that ship's own seat", () => {
    const fleets = { red: [], blue: [], green: [at(110), at(160)], gold: [ship()] };
    const game = table({ ...fleets, rolls: [...roll(4, "crit"), ...roll(4, "crit")] }).finishRound();
    assert.deepEqual(
      game.board.sides.map(({ score }) => score),
      [0, 0, 6, 0],
    );
  });
});

describe("allied fleets", () => {
  it("cannot attack each other, even a Borg ship dead ahead", () => {
    const game = table({ red: [at(150)], blue: [at(50, "Borg Sphere")] });
    assert.deepEqual(game.red.options, ["primary:cube", "pass"]);
    assert.throws(() => game.red.answer("primary:blue-1"), /not one of the options/);
    assert.deepEqual(game.red.pass().blue.options, ["primary:cube", "pass"]);
  });
});

describe("Coordinated Attack", () => {
  it("gives 1 for each ship that did damage, however much, after the volley", () => {
    const game = table({ red: [at(110), at(160)], rolls: [...times(4, "hit"), ...HIT] }).finishRound();
    assert.equal(game.red.score, 7);
    const bonus = game.events("cubeDamaged").at(-2);
    assertFields(bonus, { round: 1, seat: 0, ship: "red-1", cause: "coordinated", points: 1 });
    assert.ok(game.events().indexOf(bonus) > game.events().indexOf(game.events("attackResolved").at(-1)));
  });

  it("counts a miss, or an attack with no dice, as an attack that earns nothing", () => {
    assert.deepEqual(coordinated({ red: [at(110), at(160)], rolls: [...MISS, ...HIT] }), ["red-2"]);
    assert.deepEqual(coordinated({ red: [at(110).suffering("stunnedHelmsman"), at(160)], rolls: HIT }), ["red-2"]);
  });

  it("is lost if any ship had no shot, held its fire or regenerated", () => {
    assert.deepEqual(coordinated({ red: [at(110), ship()], rolls: HIT }), []);
    const held = table({ red: [at(110), at(160)] })
      .red.choose("red-1")
      .red.attack({ rolls: HIT })
      .red.pass();
    assert.equal(held.red.score, 1);
    const red = [at(230), at(290, "Borg Sphere").having({ faceDownDamage: 1 })];
    const game = table({ red, phase: "activation" }).red.pass().red.choose("regenerate:faceDown");
    assert.equal(game.red.attack({ rolls: HIT }).finishRound().red.score, 1);
  });

  it("is judged for each player apart, and a lone ship qualifies", () => {
    const fleets = { red: [at(110), ship()], blue: [at(155)], green: [at(200)], gold: [] };
    assert.deepEqual(coordinated({ ...fleets, rolls: [...HIT, ...HIT, ...HIT] }), ["blue-1", "green-1"]);
  });

  it("is neither blocked nor earned by a ship that the volley destroys", () => {
    const kill = times(10, "hit");
    assert.deepEqual(coordinated({ red: [at(110).having({ heading: 180 }), at(160)], rolls: [...HIT, ...kill] }), [
      "red-2",
    ]);
    assert.deepEqual(coordinated({ red: [at(110), at(160)], rolls: [...HIT, ...HIT, ...kill] }), ["red-2"]);
    assert.deepEqual(coordinated({ red: [at(110)], blue: [ship()], rolls: [...HIT, ...kill] }), []);
  });

  it("does not carry over to the next round", () => {
    const game = attacking(at(150), HIT).finishRound();
    assert.deepEqual([game.events("attackDeclared").length, game.red.score], [2, 2]);
  });
});
