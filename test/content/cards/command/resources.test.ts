import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";

const near = (offset = 0) => ship().facingCube({ range: 2, offset });
const withResource = (id, options) => table({ ...options, fleets: { red: { resources: [id] } } });
const offered = (game, id) => game.red.options.filter((option) => option.startsWith(id));
const resourceOf = (game) => game.board.sides[0].cards[0];

describe("resources", () => {
  cardTest("4001", "replaces one attack die a round, and its Double Hit scores 2", (id) => {
    const game = withResource(id, { red: [near(), near(50)] });
    game.red
      .choose("red-1")
      .red.attack()
      .red.choose(id, { rolls: ["hit", "blank", "blank", "doubleHit"] });
    assert.deepEqual([game.diceRolled("attack"), game.red.score], [[3, 1], 3]);
    assert.deepEqual(offered(game.red.attack(), id), []);
  });

  cardTest("counter attack die_collectiveop1", "scores 1 for a Critical, even as the ship dies", (id) => {
    const red = [near().having({ shields: 0, faceDownDamage: 4 })];
    const game = withResource(id, { red, blue: [ship()], phase: "volley", rolls: ["hit"] });
    game.script.rolls.length = 0;
    game.red.choose(id, { rolls: ["crit"] });
    assert.equal(game.ship().status, "destroyed");
    assert.deepEqual(
      game.events("cubeDamaged").map(({ cause, points }) => [cause, points]),
      [["effect", 1]],
    );
  });

  cardTest("counter attack die_collectiveop1", "needs a die to replace", (id) => {
    const asks = (agility) => offered(withResource(id, { red: [near().having({ agility })], phase: "volley" }), id);
    assert.deepEqual([asks(1), asks(0)], [[id], []]);
  });

  describe("Chief Engineer", () => {
    const ID = "chief_engineer_oparenaparticipation";

    cardTest(ID, "trades 2 shields for a Hit, and is then spent for the round", (id) => {
      const game = withResource(id, { red: [near()] });
      game.red.attack().red.choose(id, { rolls: ["hit"] });
      assert.deepEqual(
        [game.events("cubeDamaged")[0].points, game.ship().disabledShields, resourceOf(game).tokens],
        [1, 2, 4],
      );
      assert.equal(game.prompt.kind, "shields");
    });

    cardTest(ID, "trades an auxiliary power token for an Evade, given a shield and a token", (id) => {
      const attacked = (shields, tokens) =>
        withResource(id, {
          red: [near().having({ shields })],
          phase: "volley",
          rolls: ["hit"],
          edit: ({ board }) => (board.sides[0].cards[0].tokens = tokens),
        });
      const game = attacked(1, 1).red.choose(`${id}.2`);
      assert.deepEqual([game.ship().shields, game.ship().auxiliaryPower], [1, 1]);
      assert.deepEqual([offered(attacked(0, 1), id), offered(attacked(1, 0), id)], [[], []]);
    });
  });

  describe("Command Tokens", () => {
    const DEFENSIVE = ["Evade", "Scan", "set a defense die", "add a defense die", "reroll defense dice"];
    const OFFENSIVE = [
      "Battle Stations",
      "Target Lock",
      "set an attack die",
      "add an attack die",
      "reroll attack dice",
    ];

    function holding(tokens, options) {
      const game = withResource("4002", options);
      for (const name of tokens) game.red.choose(name);
      return game;
    }

    cardTest("4002", "are five of the ten, each used once, and one a round", (id) => {
      const game = holding(OFFENSIVE, { red: [ship().facingCube({ gap: 270 })], phase: "activation" });
      assert.equal(offered(game, id).length, 2);
      game.red
        .choose(/Tokens: Battle Stations/)
        .red.choose("evade")
        .red.attack();
      assert.deepEqual([game.diceRolled("attack"), offered(game, id)], [[4], []]);
      assert.deepEqual([resourceOf(game).tokens, resourceOf(game).note], [4, OFFENSIVE.slice(1).join(", ")]);
      game.red.plan("straight-1");
      assert.deepEqual(offered(game, id), [`${id}.5:targetLock:cube`]);
    });

    for (const [name, field, value] of [
      ["Evade", "evade", 1],
      ["Scan", "scan", 1],
      ["Battle Stations", "battleStations", 1],
      ["Target Lock", "lock", "cube"],
    ]) {
      cardTest("4002", `give a free ${name}`, () => {
        const game = holding(DEFENSIVE.includes(name) ? DEFENSIVE : OFFENSIVE, {
          red: [ship("Vor'cha Class").facingCube({ gap: 270 })],
          phase: "activation",
        });
        game.red.choose(new RegExp(`Tokens: ${name}`));
        assert.deepEqual([game.ship()[field], game.prompt.topic], [value, "action"]);
      });
    }

    cardTest("4002", "add, set or reroll attack dice", () => {
      const attacking = () => holding(OFFENSIVE, { red: [near()] }).red.attack();
      assert.deepEqual(
        attacking()
          .red.choose(/add an/)
          .diceRolled("attack"),
        [5],
      );
      const set = attacking()
        .red.choose(/set an/)
        .red.choose("crit");
      assert.deepEqual([set.diceRolled("attack"), set.events("cubeDamaged")[0].points], [[3], 2]);
      const rerolled = attacking()
        .use(/reroll/)
        .red.answer([0, 1], { rolls: ["hit", "hit"] });
      assert.equal(rerolled.events("cubeDamaged")[0].points, 2);
    });

    cardTest("4002", "add, set or reroll defense dice", () => {
      const defending = () => holding(DEFENSIVE, { red: [near()], phase: "volley", rolls: ["hit"] });
      assert.deepEqual(defending().red.choose(/add a/).diceRolled("defense"), [2]);
      assert.equal(defending().red.choose(/set a/).red.choose("evade").ship().shields, 3);
      assert.equal(
        defending()
          .use(/reroll/)
          .red.answer([0], { rolls: ["evade"] })
          .ship().shields,
        3,
      );
    });
  });

  cardTest("skilled_helmsman_opwebparticipation", "turns one ship's red maneuver into a Full About", (id) => {
    const turning = (hull, maneuver, helmsman = "red-1") => {
      const red = [ship(hull).at(200, 400).flying(maneuver), ship().with("2001")];
      return withResource(id, { red, phase: "activation" }).red.choose(helmsman);
    };
    const { x, y, heading, auxiliaryPower } = turning("Galaxy Class", "left-turn-3")
      .red.choose(/About left/)
      .ship();
    assert.deepEqual([x, y, heading, auxiliaryPower], [200, 470, 180, 2]);
    assert.equal(
      turning("Vor'cha Class", "come-about-3")
        .red.choose(/About right/)
        .ship().auxiliaryPower,
      1,
    );
    assert.deepEqual(offered(turning("Galaxy Class", "straight-2"), id), []);
    assert.deepEqual(offered(turning("Galaxy Class", "left-turn-3", "red-2"), id), []);
  });
});
