import assert from "node:assert/strict";
import { CUBE } from "../../../../shared/protocol/cube.ts";
import { cardTest } from "../../../support/card-test.ts";
import { CUBE_WEST_FACE, ship, table, wreck } from "../../../support/table.ts";
import {
  B,
  C,
  CAPTAIN,
  CLOAKED,
  CREW,
  E,
  H,
  TECH,
  carrying,
  defending,
  faces,
  firing,
  offers,
  points,
  states,
  total,
} from "./support.ts";

describe("cards used before a roll", () => {
  const TORPEDOES = "3006";

  for (const [id, dice, others, fields, after] of [
    ["3rd_wing_attack_ship_3rd_wing_attack_ship", 4, [CREW], {}, ["ready", "disabled"]],
    ["ti_mur_71508", 3, [TECH], {}, ["ready", "disabled"]],
    ["lore_71522", 5, [CREW], {}, ["ready", "discarded"]],
    ["tholian_punctuality_opwebprize", 5, [], {}, ["discarded"]],
    ["lon_suder_gavroche", 5, [], { battleStations: 1 }, ["disabled"]],
    ["seskal_3rd_wing_attack_ship", 6, [], { shields: 0 }, ["disabled"]],
  ] as const) {
    cardTest(id, "pays for more attack dice", () => {
      const game = firing(carrying(id, ...others).having(fields)).red.choose(id);
      assert.deepEqual(
        [total(game, "attack"), states(game, id, ...others), game.ship().battleStations],
        [dice, after, 0],
      );
    });
  }

  for (const [title, id, builder] of [
    ["Ti'Mur without a ready tech upgrade", "ti_mur_71508", (own) => own.withCard(TECH, { state: "disabled" })],
    ["Lore without crew", "lore_71522", (own) => own],
    ["Lon Suder without a token", "lon_suder_gavroche", (own) => own],
    [
      "Seskal while a shield is only disabled",
      "seskal_3rd_wing_attack_ship",
      (own) => own.having({ shields: 0, disabledShields: 1 }),
    ],
    [
      "Seskal on a ship that never had shields",
      "seskal_3rd_wing_attack_ship",
      (own) => own.having({ shields: 0, shieldValue: 0 }),
    ],
    [
      "a die that a stunned helmsman would not roll",
      "tholian_punctuality_opwebprize",
      (own) => own.suffering("stunnedHelmsman"),
    ],
    ["Somraw Commander at Range 2", "somraw_commander_71448", (own) => own],
    ["Invasion Plans when the Cube has no dice to lose", "3101", (own) => own.having(CLOAKED)],
    ["Sacrifice without a captain to disable", "sacrifice_71280", (own) => own],
  ] as const) {
    it(`does not offer ${title}`, () => assert.ok(!offers(firing(builder(carrying(id))), id)));
  }

  it("does not offer the 3rd Wing Attack Ship's die for torpedoes", () => {
    const id = "3rd_wing_attack_ship_3rd_wing_attack_ship";
    const game = table({ red: [carrying(id, CREW, TORPEDOES).having({ lock: "cube" }).facingCube({ range: 2 })] });
    assert.deepEqual(game.red.choose(`${TORPEDOES}:cube`).diceRolled("attack"), [5]);
  });

  cardTest("somraw_commander_71448", "takes an auxiliary power token for a die, unless it has one", (id) => {
    const game = firing(carrying(id), [], { range: 3 }).red.choose(id);
    assert.deepEqual([total(game, "attack"), game.ship().auxiliaryPower], [5, 1]);
    assert.ok(!offers(firing(carrying(id).having({ auxiliaryPower: 1 }), [], { range: 3 }), id));
  });

  cardTest("research_mission_71509", "is disabled for a defense die, if the attack has scored", (id) => {
    const game = defending(carrying(id)).red.choose(id);
    assert.deepEqual([total(game, "defense"), states(game, id)], [2, ["disabled"]]);
    assert.ok(!offers(defending(carrying(id), []), id));
  });

  cardTest("extraordinary_immune_response_71281", "is discarded for a defense die per damage card", (id) => {
    const game = defending(carrying(id).having({ faceDownDamage: 2 }).suffering("engineRoomFire")).red.choose(id);
    assert.deepEqual([total(game, "defense"), states(game, id)], [4, ["discarded"]]);
    assert.ok(!offers(defending(carrying(id)), id));
  });

  cardTest("decoy_71278", "goes with another upgrade to take 3 of the Cube's dice", (id) => {
    const game = defending(carrying(id, TECH, TORPEDOES))
      .red.choose(id)
      .red.choose(TECH);
    assert.deepEqual(
      [total(game, "attack", "cube"), states(game, id, TECH, TORPEDOES)],
      [9, ["discarded", "discarded", "ready"]],
    );
    assert.ok(!offers(defending(carrying(id, CREW)), id));
  });

  // At Range 3 behind a wreck, the Cube has 2 defense dice.
  const obstructed = { range: 3, wrecks: [wreck("wreck-1", CUBE_WEST_FACE - 100, CUBE.y, 20, 200)] };

  cardTest("3101", "is discarded under cloak to take 2 defense dice", (id) => {
    const game = firing(carrying(id).having(CLOAKED), [], obstructed).red.choose(id);
    assert.deepEqual([total(game, "defense", "cube"), states(game, id)], [0, ["discarded"]]);
    assert.equal(total(firing(carrying(id), [], obstructed), "defense", "cube"), 2);
  });

  cardTest("3079", "spends a Scan token at Range 3 to take 2 defense dice", (id) => {
    const red = [
      carrying(id, CAPTAIN).having({ scan: 1 }).facingCube({ range: 3 }),
      ship().facingCube({ range: 3, offset: 50 }),
    ];
    const game = table({ red, wrecks: obstructed.wrecks })
      .red.attack({ rolls: [H] })
      .red.choose(/Tachyon/);
    assert.deepEqual([total(game, "defense", "cube"), game.ship().scan], [0, 0]);
    assert.equal(total(game.red.attack(), "defense", "cube"), 2);
    assert.ok(!offers(firing(carrying(id).having({ scan: 2 }), [H], obstructed), id));
  });

  cardTest("qapla__i_k_s_b_moth", "sets a die that no lock can reroll", (id) => {
    const game = firing(carrying(id).having({ lock: "cube" }))
      .red.choose(id)
      .red.choose(C);
    assert.deepEqual([game.diceRolled("attack"), faces(game), states(game, id)], [[3], [B, B, B, C], ["discarded"]]);
    assert.deepEqual(game.red.choose("spendLock").prompt.selectable, [0, 1, 2]);
  });

  cardTest("sacrifice_71280", "sets two attack dice", (id) => {
    const game = firing(carrying(id, CAPTAIN)).red.choose(id).red.choose(C).red.choose(H);
    assert.deepEqual(
      [game.diceRolled("attack"), points(game), states(game, id, CAPTAIN)],
      [[2], 3, ["discarded", "disabled"]],
    );
  });

  cardTest("sacrifice_71280", "sets two defense dice", (id) => {
    const game = defending(carrying(id, "2004", "tom_paris_71280"));
    game.red
      .choose(/Sacrifice/)
      .red.choose(E)
      .red.choose(E);
    assert.deepEqual([game.diceRolled("defense"), faces(game), game.ship().shields], [[], [E, E], 3]);
  });
});
