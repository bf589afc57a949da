import assert from "node:assert/strict";
import { CUBE } from "../../../../shared/protocol/cube.ts";
import { noDraw } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import { CUBE_WEST_FACE, ship, table, wreck } from "../../../support/table.ts";
import { CLOAKED, carrying, defending, firing, offers, total } from "./support.ts";

describe("standing changes to dice", () => {
  /** What a round adds to the printed dice of the ship's attack and defense, and to the Cube's 12. */
  function bonuses(builder, { range = 2, wrecks = [], ...fields } = {}) {
    const game = table({ red: [builder.having(fields).facingCube({ range })], wrecks, edit: noDraw }).finishRound();
    const { weapon, agility } = game.ship();
    return [total(game, "attack") - weapon, total(game, "defense") - agility, total(game, "attack", "cube") - 12];
  }

  const beside = (gap, card?) => [{ ...wreck("wreck-1", CUBE_WEST_FACE - 200 - gap, CUBE.y), ...card }];

  // Each has a case that it changes, and one that it leaves alone. Range and cloak dice are counted in.
  for (const [ids, title, ...cases] of [
    ["1003", "attacks harder while cloaked", [CLOAKED, [1, 4, 0]], [{}, [0, 0, 0]]],
    ["1007", "attacks harder at Range 1", [{ range: 1 }, [2, 0, 1]], [{}, [0, 0, 0]]],
    ["d_kyr_71446", "attacks harder at Range 3", [{ range: 3 }, [1, 1, 0]], [{}, [0, 0, 0]]],
    ["2033", "always flanks the Cube, except in a 360° ship", [{}, [1, 0, 0]], [{ arc: 360 }, [0, 0, 0]]],
    ["3055", "adds one die however many Scan tokens there are", [{ scan: 2 }, [1, 0, 0]], [{}, [0, 0, 0]]],
    ["1005", "weakens the Cube at Range 1", [{ range: 1 }, [1, 0, 0]], [{}, [0, 0, 0]]],
    ["1032", "weakens the Cube at Range 3", [{ range: 3 }, [0, 1, -1]], [{}, [0, 0, 0]]],
    [["2024", "tom_paris_71280"], "always defends better", [{}, [0, 1, 0]]],
    ["1015", "defends better at Range 1", [{ range: 1 }, [1, 1, 1]], [{}, [0, 0, 0]]],
    ["1038", "defends better while cloaked", [CLOAKED, [0, 5, 0]], [{}, [0, 0, 0]]],
    ["rudolph_ransom_71276", "defends better with an Evade token", [{ evade: 1 }, [0, 2, 0]], [{}, [0, 0, 0]]],
    [
      "u_s_s_raven_71509",
      "doubles its own range dice with a Scan token",
      [{ scan: 1, range: 1 }, [2, 0, 1]],
      [{ scan: 1, range: 3 }, [0, 2, 0]],
      [{ range: 3 }, [0, 1, 0]],
    ],
    [
      "hazar_71445",
      "shelters by a wreck or a web, but not by a minefield or the Cube",
      [{ wrecks: beside(99) }, [0, 0, -1]],
      [{ wrecks: beside(101) }, [0, 0, 0]],
      [{ wrecks: beside(99, { card: "energy_web_opwebprize", seat: 1, round: 0 }) }, [0, 0, -1]],
      [{ wrecks: beside(99, { card: "3007", seat: 1, round: 0 }) }, [0, 0, 0]],
      [{ range: 1 }, [1, 0, 1]],
    ],
  ] as const) {
    cardTest(ids, title, (id) => {
      for (const [terms, expected] of cases) assert.deepEqual(bonuses(carrying(id), terms), expected);
    });
  }

  cardTest("1032", "counts an attack from beyond the ruler as Range 3", (id) => {
    assert.equal(total(defending(ship(id), [], [], { range: 5 }), "attack", "cube"), 11);
  });

  cardTest("3055", "uses up its Scan token, so that another upgrade needs a second", (id) => {
    const canConvert = (scan) => offers(firing(carrying(id, "3057").having({ scan })), "3057");
    assert.deepEqual([canConvert(1), canConvert(2)], [false, true]);
  });

  const near = (offset, kind?) => ship(kind).facingCube({ range: 2, offset });

  for (const [id, reason, expected] of [
    ["2013", "attack", [4, 5, 4]],
    ["2010", "defense", [1, 2, 1]],
  ] as const) {
    cardTest(id, `gives a friend at Range 1 one more ${reason} die, but not itself or a rival`, () => {
      const game = table({ red: [near(0).with(id), near(50)], blue: [near(-50), ship()] }).finishRound();
      assert.deepEqual(
        ["red-1", "red-2", "blue-1"].map((each) => total(game, reason, each)),
        expected,
      );
    });
  }

  cardTest("2nd_division_cruiser_71524", "defends better near a friendly attack ship", (id) => {
    const escort = (kind, range) => ship(kind).facingCube({ range });
    const dice = (red, blue = []) => total(table({ red: [near(0, id), ...red], blue, phase: "volley" }), "defense");
    const kind = "Jem'Hadar Attack Ship";
    assert.deepEqual(
      [dice([escort(kind, 4)]), dice([escort(kind, 5)]), dice([escort(undefined, 4)]), dice([], [escort(kind, 4)])],
      [2, 1, 1, 1],
    );
  });

  cardTest("2014", "denies the Cube its range die, against his ship alone", (id) => {
    const far = (offset) => ship().facingCube({ range: 3, offset });
    const game = table({ red: [far(0).with(id), far(50)] }).finishRound();
    assert.deepEqual([game.diceRolled("defense", "cube"), game.diceRolled("defense")], [[1], [2]]);
  });

  cardTest("1011", "gains a die for a green maneuver, and only one for two", (id) => {
    const dice = (maneuver, edit = noDraw) =>
      total(
        table({ red: [ship(id).flying(maneuver).facingCube({ gap: 290 })], phase: "activation", edit }).finishRound(),
        "attack",
      );
    const flewGreen = ({ board }) => board.ships[0].turn.flown.push({ maneuver: "straight-1", color: "green" });
    assert.deepEqual([dice("straight-2"), dice("straight-3"), dice("straight-2", flewGreen)], [5, 4, 4]);
  });
});
