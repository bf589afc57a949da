import assert from "node:assert/strict";
import { times } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import { ship } from "../../../support/table.ts";
import { B, C, CLOAKED, CREW, H, S, acting, approaching, carrying, faces, offers } from "./support.ts";

describe("dice cards over several attacks in a round", () => {
  // Two attacks of 2 dice each, and an attack of 2 dice as an action.
  const [MISSILES, GELNON] = ["3063", "gelnon_71279"];
  const FIRE = `${MISSILES}:cube`;
  const launcher = (id, ...others) => approaching(carrying(id, MISSILES, ...others));
  const isPlanning = ({ kind }) => kind === "plan";

  for (const [now, expected] of [
    ["2", [4, 2]],
    ["1", [3, 3]],
    ["0", [2, 4]],
  ] as const) {
    cardTest(
      "maxwell_burke_71276",
      `gives a total for the round, here divided as ${expected.join(" and ")} dice`,
      (id) => {
        const game = acting(launcher(id)).red.choose(id).red.choose(FIRE).red.choose(now).skipUntil(isPlanning);
        assert.deepEqual(game.diceRolled("attack"), expected);
      },
    );
  }

  cardTest("3069", "gives a penalty that starts with the next roll, and is lost only once", (id) => {
    const blue = [ship().with(MISSILES, "2001").facingCube({ gap: 280, offset: 50 })];
    const game = acting(approaching(carrying(id)), { blue })
      .red.choose(`${id}:blue-1`)
      .use(FIRE)
      .skipUntil(isPlanning);
    assert.deepEqual(
      [
        game.events("attackDeclared").filter((each) => each.ship === "blue-1").length,
        game.diceRolled("attack", "blue-1"),
      ],
      [2, [2]],
    );
  });

  cardTest("3056", "carries over what the first roll was too small to lose", (id) => {
    // With Gorkon's 2, that is 3 dice to lose from two rolls of 2.
    const blue = [ship().with(MISSILES, "2031").facingCube({ gap: 280, offset: 50 })];
    const game = acting(approaching(carrying(id)), { blue })
      .red.choose(`${id}:blue-1`)
      .use("2031")
      .use(FIRE);
    assert.deepEqual(game.skipUntil(isPlanning).diceRolled("attack", "blue-1"), [1]);
  });

  cardTest("1003", "gives its standing die to every roll", (id) => {
    assert.deepEqual(acting(launcher(id).having(CLOAKED)).use(FIRE).skipUntil(isPlanning).diceRolled("attack"), [3, 3]);
  });

  cardTest("gavroche_gavroche", "gives its die to every roll", (id) => {
    const game = acting(launcher(id, CREW)).red.choose(`${id}:1`).use(FIRE).skipUntil(isPlanning);
    assert.deepEqual(game.diceRolled("attack"), [3, 3]);
  });

  cardTest("klingon_honor_71448", "can be kept for the second attack", (id) => {
    const game = acting(launcher(id))
      .red.choose(id)
      .red.choose(FIRE)
      .red.pass({ rolls: [H, H, H] });
    game.use("honorStrike");
    assert.deepEqual(
      [game.diceRolled("attack"), faces(game)],
      [
        [2, 3],
        [C, B, B],
      ],
    );
  });

  /** How many of its two attacks the card is offered for, when it is always taken. */
  function uses(builder, option, rolls) {
    const game = acting(builder);
    if (offers(game, "3050")) game.red.choose("3050");
    game.use(FIRE, { rolls });
    while (!isPlanning(game.prompt)) game.red.answer(offers(game, option) ? option : game.prompt.default);
    return game.events("abilityUsed").filter(({ ability }) => ability === option).length;
  }

  for (const [id, title, fields, count, option = id] of [
    ["2004", "works once a round", {}, 1],
    ["3050", "works on every attack", {}, 2, "battleFury"],
    ["3030", "works once on one Scan token", { scan: 1 }, 1],
    ["3030", "works twice on two", { scan: 2 }, 2],
  ] as const) {
    cardTest(id, title, () => assert.equal(uses(launcher(id).having(fields), option, times(4, S)), count));
  }

  cardTest("kunivas_i_k_s_b_moth", "waits for the Combat Phase, unlike a card that does not name it", (id) => {
    const game = acting(approaching(carrying(id, GELNON, "3002"), 1)).red.choose(/Gelnon/);
    assert.deepEqual(game.red.options, ["3002", "pass"]);
    assert.ok(offers(game.use("primary:cube"), id));
  });
});
