import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";

const near = (hull, offset, range = 2) => ship(hull).facingCube({ range, offset });
const points = (game) => game.events("cubeDamaged").flatMap((event) => (event.cause === "attack" ? event.points : []));
const offered = (game, id) => game.red.options.filter((option) => option.includes(id));

describe("flagships", () => {
  cardTest("4004", "adds its values and action to one ship", () => {
    const game = table({ red: [ship("Vor'cha Class").with("6004"), ship("Vor'cha Class")], phase: "activation" });
    const [flagship, plain] = game.board.ships;
    assert.deepEqual(
      ["weapon", "agility", "hull", "shields"].map((value) => flagship[value] - plain[value]),
      [1, 1, 1, 0],
    );
    game.red.choose("red-1");
    assert.deepEqual(offered(game, "scan"), ["scan"]);
    game.red.choose("scan");
    assert.deepEqual([flagship.scan, game.prompt.ship, offered(game, "scan")], [1, "red-2", []]);
  });

  cardTest("4004", "makes an action free if the bar has it already", (id) => {
    const game = table({ red: [ship().with("6007").facingCube({ gap: 270 })], phase: "activation" });
    game.red.choose("evade");
    assert.deepEqual(game.red.options, [`${id}:battleStations`, "pass"]);
    game.red.choose(`${id}:battleStations`);
    assert.deepEqual([game.ship().evade, game.ship().battleStations, game.ship().shieldValue], [1, 1, 4]);
  });

  cardTest("6001", "lets one other Romulan ship a round reroll its attack", (id) => {
    const romulan = "D'deridex Class";
    const game = table({
      red: [near(romulan, 0).with(id), near(romulan, 50), near(romulan, -50), near("Galaxy Class", 100)],
    });
    for (const each of ["red-4", "red-1"]) {
      if (game.prompt.topic === "order") game.red.choose(each);
      game.red.attack();
      assert.deepEqual(offered(game, id), []);
    }
    game.red
      .choose("red-2")
      .red.attack({ rolls: ["hit"] })
      .red.choose(`red-1/${id}`);
    assert.deepEqual(game.prompt.default, [1, 2]);
    game.red.answer([1, 2], { rolls: ["hit", "hit"] }).red.attack();
    assert.deepEqual([points(game), offered(game, id)], [[3], []]);
  });

  cardTest("6003", "turns a Klingon friend's blank into a Hit, and not a rival's", (id) => {
    const klingon = "Vor'cha Class";
    const game = table({ red: [near(klingon, 0).with(id, "2004"), near(klingon, 50)], blue: [near(klingon, -50)] });
    game.use(`red-1/${id}`).finishRound();
    assert.deepEqual(
      game.events("cubeDamaged").map((event) => event.ship),
      ["red-2", "red-2"],
    );
  });

  for (const [id, hull, use] of [
    ["6005", "Cardassian Keldon Class", (game) => game],
    ["6007", "Galaxy Class", (game) => game.red.answer([0], { rolls: ["evade"] })],
  ] as const) {
    cardTest(id, "improves the defense of a friend of its faction", () => {
      const game = table({
        red: [near(hull, 0, 3).with(id), near(hull, 0, 2)],
        phase: "volley",
        rolls: ["hit", "hit"],
      });
      use(game.red.choose(`red-1/${id}`));
      assert.equal(game.events("attackResolved")[0].hits, 1);
    });
  }

  cardTest("6002", "gives a defense die to a friend at Range 1, and none to itself", (id) => {
    const dice = (...red) => table({ red, phase: "volley" }).diceRolled("defense");
    assert.deepEqual(dice(near("Galaxy Class", 0), near("Galaxy Class", 0, 3).with(id)), [2]);
    assert.deepEqual(dice(near("Galaxy Class", 0), ship().with(id)), [1]);
    assert.deepEqual(dice(near("Galaxy Class", 0).with(id)), [2]);
  });

  cardTest("6004", "gives an attack die to a friend at Range 1 that fires at Range 2-3", (id) => {
    const game = table({
      red: [near("Galaxy Class", 0).with(id), near("Galaxy Class", 50), near("Galaxy Class", 0, 1)],
    }).finishRound();
    assert.deepEqual(
      ["red-1", "red-2", "red-3"].map((each) => game.diceRolled("attack", each)),
      [[5], [5], [5]],
    );
  });

  cardTest("6006", "gives a friend an extra white or green maneuver from its dial", (id) => {
    const game = table({
      red: [ship().with(id).at(50, 400), ship().at(170, 460)],
      blue: [ship().at(170, 340).with("2001")],
      phase: "activation",
    });
    game.red.choose("red-1");
    assert.deepEqual(game.red.options, [`${id}:@red-2`, "pass"]);
    game.red.choose(`${id}:@red-2`);
    assert.ok(game.red.prompt.options.every(({ label }) => !label.includes("red")));
    game.red.choose("straight-1");
    assert.deepEqual([game.ship("red-1").x, game.ship("red-2").x], [170, 250]);
  });

  cardTest("6008", "gives a second action to a friend that has taken exactly one", (id) => {
    const game = table({
      red: [ship().with(id).at(50, 400), ship().at(50, 460), ship().at(50, 340)],
      phase: "activation",
    });
    game.red.choose("red-2").red.choose("scan").red.choose("red-3").red.pass();
    assert.deepEqual(
      offered(game, id).filter((option) => !option.includes("targetLock")),
      [`${id}:battleStations@red-2`, `${id}:evade@red-2`],
    );
    game.red.choose(`${id}:evade@red-2`);
    assert.deepEqual([game.ship("red-2").evade, game.ship().evade], [1, 0]);
  });
});
