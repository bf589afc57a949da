import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { arriving, attackers, playedOut, scored, turnedAway } from "./support.ts";

const near = (offset, hull = "Galaxy Class") => ship(hull).facingCube({ range: 2, offset });

describe("repeated attacks", () => {
  cardTest("3063", "makes two attacks, each with its own Critical bonus", (id) => {
    const game = table({ red: [near(0).with(id)] }).red.choose(`${id}:cube`, {
      rolls: ["crit", "hit", "crit", "blank"],
    });
    assert.deepEqual([game.diceRolled("attack"), game.card(id).state], [[2, 2], "disabled"]);
    assert.deepEqual(scored(game), ["attack 3", "attack 2", "coordinated 1"]);
  });

  cardTest("3063", "lets the round's bonus dice be kept for its second attack", (id) => {
    const game = table({ red: [arriving(ship().with(id, "2038"), 150)], phase: "activation" });
    game.use("2038").use(`${id}:cube`).red.choose("0");
    assert.deepEqual(game.diceRolled("attack"), [2, 3]);
  });

  cardTest("3072", "makes two primary attacks at -1 die, and rolls no defense", (id) => {
    const game = table({ red: [arriving(ship().with(id), 150)], phase: "activation" })
      .use(id)
      .finishRound();
    assert.deepEqual([game.diceRolled("attack"), game.diceRolled("defense")], [[3, 3], []]);
    assert.equal(game.card(id).state, "discarded");
  });

  cardTest("3072", "adds nothing to a secondary weapon", (id) => {
    const game = table({ red: [arriving(ship().with(id, "3097"), 150)], phase: "activation" });
    assert.deepEqual(playedOut(game.use(id).use("3097:cube")).diceRolled("attack"), [3]);
  });

  cardTest("3059", "scores nothing, but a hit allows another weapon", (id) => {
    const fire = (face) =>
      table({ red: [ship().with(id, "3097").facingCube()] }).red.choose(`${id}:cube`, { rolls: [face] });
    const game = fire("crit");
    assert.deepEqual(game.red.options, ["primary:cube", "3097:cube", "pass"]);
    assert.deepEqual(scored(game.red.attack({ rolls: ["hit"] })), ["attack 1", "coordinated 1"]);
    assert.deepEqual(attackers(playedOut(fire("blank"))), ["red-1"]);
  });

  cardTest("3136", "follows another torpedo fired forward, once, at -1 die and with no lock", (id) => {
    const loaded = () => near(0).with("3006", id, id).having({ lock: "cube" });
    const game = table({ red: [loaded()] })
      .red.choose("3006:cube")
      .red.choose(`${id}:cube`);
    playedOut(game);
    assert.deepEqual(game.diceRolled("attack"), [5, 3]);
    assert.equal(game.ship().cards.filter(({ state }) => state === "discarded").length, 1);
    assert.deepEqual(attackers(playedOut(table({ red: [turnedAway(loaded())] }).red.choose("3006:cube"))), ["red-1"]);
    assert.deepEqual(attackers(playedOut(table({ red: [loaded()] }).red.attack())), ["red-1"]);
  });
});

describe("combined fire", () => {
  cardTest("3087", "adds a friend's weapon value in place of its attack", (id) => {
    const helper = near(50, "Vor'cha Class").having({ cloak: "green" });
    const game = table({ red: [near(0).with(id, "2001"), helper], blue: [near(-50)] });
    assert.deepEqual(game.red.options, ["primary:cube", `${id}:red-2:cube`, "pass"]);
    game.red.choose(`${id}:red-2:cube`, { rolls: ["hit"] });
    assert.deepEqual([game.ship("red-2").cloak, game.card(id).state], ["red", "discarded"]);
    game.finishRound();
    assert.deepEqual([game.diceRolled("attack"), attackers(game)], [[9], ["red-1", "blue-1"]]);
    assert.deepEqual([game.ship().auxiliaryPower, game.ship("red-2").auxiliaryPower], [1, 1]);
    assert.deepEqual(scored(game), ["attack 1", "coordinated 1"]);
  });

  cardTest("3087", "needs a helper that has the target ahead at Range 1-2 and has not fired", (id) => {
    const isOffered = (...red) =>
      table({ red }).skipUntil(({ topic, ship }) => topic === "attack" && ship === "red-1").red.options.length > 2;
    assert.ok(isOffered(near(0).with(id, "2001"), near(50)));
    assert.ok(!isOffered(near(0).with(id), near(50).with("2001")));
    assert.ok(!isOffered(near(0).with(id, "2001"), near(50).having({ heading: 180 })));
    assert.ok(!isOffered(near(0).with(id, "2001"), ship().facingCube({ range: 3 })));
  });

  cardTest("energy_focusing_ship_71281", "takes 2 dice from each friend at Range 1, and none from a rival", (id) => {
    const game = table({
      red: [near(0).with(id, "2001"), near(50), near(100).having({ heading: 180 })],
      blue: [near(-50)],
    });
    game.red.choose(`${id}:cube`, { rolls: ["hit"] }).finishRound();
    assert.deepEqual([game.diceRolled("attack"), attackers(game)], [[10], ["red-1", "blue-1"]]);
    assert.deepEqual(
      game.board.ships.map(({ auxiliaryPower }) => auxiliaryPower),
      [1, 1, 1, 0],
    );
    assert.deepEqual(scored(game), ["attack 1", "coordinated 1"]);
  });
});

describe("the order of firing", () => {
  const againstPicard = (builder, gap = 150) =>
    table({ red: [arriving(builder, gap)], blue: [arriving(ship().with("2001"), 160, 60)], phase: "activation" });

  cardTest("romulan_commander_71278", "fires first, for an aux token", (id) => {
    const game = againstPicard(ship().with(id)).use(id).finishRound();
    assert.deepEqual([attackers(game), game.ship().auxiliaryPower], [["red-1", "blue-1"], 1]);
  });

  cardTest("phaser_strike_71445", "alone fires at skill 10, as the ship's one attack", (id) => {
    const start = () =>
      againstPicard(ship().with(id))
        .use(id)
        .skipUntil(({ topic }) => topic === "attack");
    assert.deepEqual(start().red.options, [`${id}:cube`, "pass"]);
    assert.deepEqual(attackers(start().red.choose(`${id}:cube`).finishRound()), ["red-1", "blue-1"]);
    assert.deepEqual(attackers(start().red.pass().finishRound()), ["blue-1", "red-1"]);
  });

  cardTest("phaser_strike_71445", "gets range bonuses", (id) => {
    const fire = (range) => table({ red: [ship().with(id).facingCube({ range })] }).red.choose(`${id}:cube`);
    assert.deepEqual([fire(1).diceRolled("attack"), fire(3).diceRolled("defense", "cube")], [[4], [1]]);
    assert.equal(fire(2).card(id).state, "disabled");
  });

  cardTest("keevan_71524", "must fire, last, and gives the Cube 4 dice against his ship alone", (id) => {
    const others = [60, -60].map((offset) => arriving(ship(), 160, offset));
    const game = table({ red: [arriving(ship().with(id), 150)], blue: others, phase: "activation" });
    game
      .use(`${id}:cube`)
      .skipUntil(({ topic }) => topic === "attack")
      .blue.pass()
      .blue.attack();
    assert.deepEqual(
      [attackers(game), game.diceRolled("attack", "cube")],
      [
        ["blue-2", "red-1"],
        [12, 8],
      ],
    );
  });

  cardTest("keevan_71524", "leaves a secondary weapon at his own skill", (id) => {
    const game = table({
      red: [arriving(ship().with(id, "3097"), 150)],
      blue: [arriving(ship(), 160, 60)],
      phase: "activation",
    });
    game.use(`${id}:cube`).skipUntil(({ topic }) => topic === "attack");
    assert.deepEqual(game.red.options, ["3097:cube", "pass"]);
    assert.deepEqual(attackers(game.red.choose("3097:cube").finishRound()), ["red-1", "blue-1"]);
  });
});
