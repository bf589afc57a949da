import assert from "node:assert/strict";
import { RIKER, assertFields, faceUp, times, underFire } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table, wreck } from "../../../support/table.ts";
import { activating, closing, nextPlan, offersOf } from "./support.ts";

const [ARMOR, INTEGRITY, GENERATOR] = [
  "borg_ablative_hull_armor_71283",
  "reinforced_structural_integrity_71509",
  "ablative_generator_71280",
];
const [KIRK, KOLOTH, CHEAT_DEATH, KRAXON] = ["2011", "2016", "3025", "1019"];

const unshielded = (...cards) =>
  ship()
    .with(...cards)
    .having({ shields: 0 });
const suffered = (game) =>
  game
    .events("attackResolved")
    .map(({ hits, crits }) => [hits, crits])
    .at(-1);
const onWreck = (builder, face, options = {}) =>
  activating(builder, [], { wrecks: [wreck("wreck", 110, 60)], rolls: [face], ...options });

describe("cards that blunt an attack", () => {
  cardTest("1030", "turns every Critical into a Hit, but not one from a wreck", (id) => {
    assert.deepEqual(suffered(underFire(ship(id), ["crit", "crit", "hit"])), [3, 0]);
    assert.deepEqual(faceUp(onWreck(ship(id).having({ shields: 0 }), "crit")), ["injuredCaptain"]);
  });

  cardTest("1030", "also turns a Critical that its own forced reroll brings", (id) => {
    const game = underFire(ship(id).with(KOLOTH), ["hit"]).use(KOLOTH);
    game.red.answer(game.red.prompt.default, { rolls: ["crit"] });
    assert.deepEqual([game.diceRolled("reroll", "cube"), suffered(game)], [[1], [1, 0]]);
  });

  cardTest("3077", "turns one Critical into a Hit", (id) => {
    assert.deepEqual(suffered(underFire(ship().with(id), ["crit", "crit", "hit"])), [2, 1]);
  });

  cardTest("3040", "cuts a cloaked ship's damage to 1 Hit after Evades", (id) => {
    const faces = ["crit", "crit", "hit", "hit"];
    const game = underFire(unshielded(id).having({ cloak: "green" }), faces, { defense: ["evade"] }).use(id);
    assert.deepEqual([game.ship().faceDownDamage, faceUp(game), game.card(id).state], [1, [], "discarded"]);
    assert.deepEqual(offersOf(id, underFire(ship().with(id), faces)), []);
  });

  const escorted = (escort, faces, side = "red") => {
    const [near, far] = [unshielded().facingCube({ range: 2 }), escort.facingCube({ gap: 220 })];
    return table({
      red: [near],
      blue: [],
      ...(side === "red" ? { red: [near, far] } : { blue: [far] }),
      phase: "volley",
      rolls: faces,
    });
  };

  cardTest(KRAXON, "takes a chosen share of a friend's damage on its shields, Criticals first", (id) => {
    const game = escorted(ship(id).having({ shields: 3 }), ["crit", "hit", "hit", "hit"]).use(`red-2/${id}`);
    assert.deepEqual(game.red.options, ["3", "2", "1"]);
    game.red.choose("2");
    assert.deepEqual([game.ship().faceDownDamage, faceUp(game), game.ship("red-2").shields], [2, [], 1]);
  });

  cardTest(KRAXON, "can counter attack for damage that it takes over", (id) => {
    const red = [closing(), ship(id).with(RIKER, "3013").facingCube({ gap: 340 })];
    const game = activating(red).use("3013").red.pass();
    game.red.pass({ rolls: ["hit"] }).use(`red-2/${id}`);
    assertFields(game.prompt, { topic: "attack", ship: "red-2" });
    assert.deepEqual([game.board.round, game.ship().shields, game.ship("red-2").shields], [1, 3, 3]);
  });

  cardTest(KRAXON, "helps no rival, and nobody once its shields are gone", (id) => {
    assert.deepEqual(offersOf(id, escorted(ship(id), ["hit"])), [`red-2/${id}`]);
    assert.deepEqual(offersOf(id, escorted(ship(id), ["hit"], "blue")), []);
    assert.deepEqual(offersOf(id, escorted(ship(id).having({ shields: 0 }), ["hit"])), []);
  });
});

describe("cards that store damage", () => {
  cardTest(ARMOR, "turns Criticals into Hits and stores what passes the shields", (id) => {
    const game = underFire(ship().with(id), [...times(3, "hit"), "crit", "crit"]);
    assertFields(game.ship(), { shields: 0, faceDownDamage: 0, criticals: [] });
    assertFields(game.card(id), { tokens: 2, state: "ready" });
    assert.deepEqual(suffered(game), [5, 0]);
  });

  cardTest(ARMOR, "is discarded at 4, and passes the excess to a second copy and then the hull", (id) => {
    const armorAfter = (hits) => {
      const { cards, faceDownDamage } = underFire(unshielded(id, id), times(hits, "hit")).ship();
      return [...cards.slice(1).map(({ state, tokens }) => (state === "ready" ? tokens : state)), faceDownDamage];
    };
    assert.deepEqual(
      [armorAfter(3), armorAfter(6), armorAfter(9)],
      [
        [3, 0, 0],
        ["discarded", 2, 0],
        ["discarded", "discarded", 1],
      ],
    );
  });

  cardTest(ARMOR, "lets a stored Critical act at once but not last, and stores nothing while disabled", (id) => {
    const struck = (card) => onWreck(unshielded(id), "crit", { deals: [card] });
    assertFields(struck("powerDisruption").events("auxiliaryPowerChanged")[0], { tokens: 1 });
    assertFields(struck("consoleFire").ship(), { criticals: [], faceDownDamage: 0 });
    assert.equal(struck("directHit").card(id).tokens, 2);
    assert.equal(underFire(unshielded().withCard(id, { state: "disabled" }), ["hit"]).ship().faceDownDamage, 1);
  });

  cardTest(INTEGRITY, "stores one Hit each time, never a Critical, and is discarded at 3", (id) => {
    const after = (tokens, ...faces) => {
      const game = underFire(unshielded().withCard(id, { tokens }), faces);
      return [game.card(id).tokens, game.card(id).state, game.ship().faceDownDamage];
    };
    assert.deepEqual(after(0, "hit", "hit", "hit"), [1, "ready", 2]);
    assert.deepEqual(after(1, "crit"), [1, "ready", 0]);
    assert.deepEqual(after(2, "hit", "hit"), [0, "discarded", 1]);
  });

  const switchedOn = (faces, builder = ship()) =>
    activating(closing(builder.with(GENERATOR)))
      .use(GENERATOR)
      .red.pass({ rolls: faces })
      .skipUntil(nextPlan);

  cardTest(GENERATOR, "keeps shields down and stores damage until it is switched off", (id) => {
    const game = switchedOn(["crit", "hit"]);
    assertFields(game.ship(), { shields: 0, disabledShields: 3, faceDownDamage: 0, criticals: [] });
    game.red
      .plan("straight-1")
      .use(id)
      .red.pass({ rolls: ["hit"] })
      .skipUntil(nextPlan);
    assertFields(game.ship(), { shields: 3, faceDownDamage: 1, effects: [] });
    assert.equal(game.card(id).tokens, 2);
  });

  cardTest(GENERATOR, "goes with its token at the fifth card, and the excess is plain damage", (id) => {
    const game = switchedOn(times(7, "crit"));
    assertFields(game.ship(), { shields: 3, faceDownDamage: 2, criticals: [], effects: [] });
    assert.equal(game.card(id).state, "discarded");
  });

  cardTest(GENERATOR, "ends a cloak and forbids another", () => {
    const game = switchedOn([], ship("1034").having({ cloak: "green" }));
    assert.equal(game.ship().cloak, "none");
    assert.ok(!game.red.plan("straight-1").red.options.includes("cloak"));
  });
});

describe("a ship that is about to be destroyed", () => {
  const doomed = (...cards) =>
    unshielded(...cards, CHEAT_DEATH)
      .having({ faceDownDamage: 2 })
      .suffering("engineRoomFire");
  const survivor = { status: "active", faceDownDamage: 4, criticals: [] };

  for (const captain of [RIKER, KIRK]) {
    cardTest(
      CHEAT_DEATH,
      `leaves it 1 hull and no face-up card, ${captain === KIRK ? "from face down" : "whatever the excess"}`,
      (id) => {
        const game = underFire(doomed(captain), times(9, "hit")).use(id);
        assertFields(game.ship(), survivor);
        assert.equal(game.card(id).state, "discarded");
      },
    );
  }

  cardTest(CHEAT_DEATH, "also escapes the Criticals that follow a fatal Direct Hit", (id) => {
    assertFields(
      underFire(doomed(RIKER), times(3, "crit"), { deals: ["directHit"] })
        .use(id)
        .ship(),
      survivor,
    );
  });

  cardTest(CHEAT_DEATH, "adds cards after a warp core breach, and cannot save a ship that flees", (id) => {
    const breached = ship().with(RIKER, id).suffering("warpCoreBreach");
    assertFields(
      table({ red: [breached], phase: "planning", round: 2, rolls: ["crit"] })
        .use(id)
        .ship(),
      survivor,
    );
    assert.equal(activating(ship().with(RIKER, id).at(50, 60, 180)).ship().status, "destroyed");
  });
});
