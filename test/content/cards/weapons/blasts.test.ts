import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { arriving, playedOut, scored } from "./support.ts";

const TALENT = "self_destruct_sequence_71523";
const TECH = "self_destruct_sequence_71444";

/** Sets the countdown going, and skips to the last action of the next round. */
function countDown(id, { friends = [], rivals = [] } = {}) {
  const game = table({ red: [arriving(ship().with(id), 90), ...friends], blue: rivals, phase: "activation" });
  game.use(id).finishRound();
  assert.deepEqual([game.diceRolled("attack"), game.ship().status], [[], "active"]);
  for (const { seat, ships } of game.session.prompts) {
    const plan = ships.map(({ dial }) => (dial.length === 1 ? dial[0].maneuver : "straight-1"));
    game[seat === 0 ? "red" : "blue"].plan(...plan);
  }
  return game;
}

describe("blasts", () => {
  cardTest("1013", "damages everything at Range 1, once, and leaves only speed 1", (id) => {
    const game = table({ red: [arriving(ship(id).with("2001"), 90), arriving(ship(), 90, 50)], phase: "activation" });
    game.use(id).finishRound();
    assert.deepEqual([scored(game), game.ship().shields, game.ship("red-2").shields], [["effect 1"], 1, 2]);
    assert.deepEqual(game.red.prompt.ships[0].dial.map(({ maneuver }) => maneuver).sort(), [
      "left-bank-1",
      "left-turn-1",
      "right-bank-1",
      "right-turn-1",
      "straight-1",
    ]);
    game.red.plan("straight-1", "straight-1").skipUntil(({ topic, ship }) => topic === "action" && ship === "red-1");
    assert.ok(!game.red.options.includes(id));
  });

  cardTest("1013", "is refused with a rival at Range 1", (id) => {
    const isOffered = (offset) =>
      table({ red: [arriving(ship(id).with("2001"), 90)], blue: [arriving(ship(), 90, offset)], phase: "activation" })
        .blue.pass()
        .red.options.includes(id);
    assert.deepEqual([isOffered(200), isOffered(50)], [true, false]);
  });

  cardTest("3018", "strikes the Cube and friends with one roll, unless a rival is in range", (id) => {
    const doomed = () => ship().with(id).facingCube().having({ shields: 0, faceDownDamage: 4 });
    const bystander = () => ship().facingCube({ gap: 60, offset: 50 });
    const rolls = ["hit", ...Array(11).fill("blank"), "hit", "crit", "blank"];
    const game = table({ red: [doomed(), bystander()], phase: "volley", rolls });
    assert.deepEqual([scored(game), game.ship("red-2").shields], [["effect 2"], 1]);
    const withRival = table({ red: [doomed()], blue: [bystander()], phase: "volley", rolls });
    assert.deepEqual(
      [withRival.ship().status, scored(withRival), withRival.ship("blue-1").shields],
      ["destroyed", [], 3],
    );
  });

  cardTest("3018", "is not set off by fleeing", (id) => {
    const blast = (builder, rolls) =>
      table({ red: [builder.with(id), ship().at(30, 330).flying("straight-1")], phase: "activation", rolls })
        .finishRound()
        .diceRolled("ability");
    const breached = ship().at(30, 380).flying("straight-1").having({ shields: 0, faceDownDamage: 3 });
    assert.deepEqual(blast(breached.suffering("consoleFire"), ["hit"]), [3]);
    assert.deepEqual(blast(ship().at(90, 380, 180).flying("straight-1"), []), []);
  });

  cardTest(TALENT, "goes off a round later at Range 1, as damage from outside an attack", (id) => {
    const game = countDown(id, { friends: [arriving(ship(), 90, 50)] });
    game.rolls("hit", "crit").skipUntil(() => game.ship().status === "destroyed");
    assert.deepEqual([game.diceRolled("ability"), scored(game), game.ship("red-2").shields], [[5], ["effect 2"], 1]);
  });

  cardTest(TALENT, "cannot be survived with Cheat Death", (id) => {
    const game = table({ red: [arriving(ship().with(id, "3025"), 90)], phase: "activation" }).use(id);
    playedOut(game)
      .red.plan("straight-1")
      .red.pass({ rolls: ["hit"] });
    assert.deepEqual([game.ship().status, game.board.phase], ["destroyed", "finished"]);
  });

  cardTest([TALENT, TECH], "is called off if a rival is in range", (id) => {
    const game = countDown(id, { rivals: [arriving(ship(), 90, 50)] }).finishRound();
    assert.deepEqual([game.ship().status, game.ship().effects, game.ship("blue-1").shields], ["active", [], 3]);
  });

  cardTest(TECH, "holds the ship still, then attacks at Range 1-3, where only a scanning ship defends", (id) => {
    const game = countDown(id, { friends: [arriving(ship(), 250, 50), arriving(ship(), 250, -50)] });
    const { x } = game.ship();
    const acting = (wanted) => game.skipUntil(({ topic, ship }) => topic === "action" && ship === wanted);
    acting("red-2").red.choose("scan");
    acting("red-3").red.choose("evade", { rolls: ["hit", "crit", "blank", "blank", "blank", "evade"] });
    assert.deepEqual([game.ship().status, game.ship().x, game.ship().turn.actions], ["destroyed", x, []]);
    assert.deepEqual([scored(game), game.ship("red-2").shields, game.ship("red-3").shields], [["attack 3"], 2, 1]);
  });

  cardTest("3080", "dies in an 8-dice attack if the extra move meets the Cube", (id) => {
    const ram = (gap) =>
      table({ red: [arriving(ship().with(id), gap)], phase: "activation" }).red.choose(id, { rolls: ["crit", "hit"] });
    const game = ram(50);
    assert.deepEqual([game.diceRolled("attack"), scored(game), game.ship().status], [[8], ["attack 3"], "destroyed"]);
    const miss = ram(100);
    assert.deepEqual([miss.ship().turn.flown.length, miss.ship().auxiliaryPower, scored(miss)], [2, 1, []]);
  });

  cardTest("3080", "only bumps a rival", (id) => {
    const game = table({
      red: [arriving(ship().with(id), 230)],
      blue: [arriving(ship(), 150)],
      phase: "activation",
    }).use(id);
    game.skipUntil(({ topic }) => topic === "attack");
    assert.deepEqual(game.events("shipMoved").at(-1).bumped, ["blue-1"]);
    assert.deepEqual([game.ship().status, game.ship("blue-1").shields], ["active", 3]);
  });
});
