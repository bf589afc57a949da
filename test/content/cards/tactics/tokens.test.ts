import assert from "node:assert/strict";
import { RIKER, assertFields, roll, underFire } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { activating, closing, nextPlan, offersOf, tokensOn } from "./support.ts";

const [PICARD, DUKAT, MARTOK, KIRA] = ["2001", "2039", "2018", "kira_nerys_op6prize"];
const [FULL_ALERT, ADVICE, ALEXANDER] = ["full_alert_oparenaprize", "invaluable_advice_op5prize", "3093"];

const inCombat = (builder) => table({ red: [builder.facingCube({ range: 2 })] });

describe("cards that place tokens", () => {
  cardTest("kathryn_janeway_71280", "doubles an action's token for auxiliary power, but not a lock", (id) => {
    const start = () => activating(closing(ship().with(id)));
    for (const token of ["evade", "scan", "battleStations"]) {
      assert.deepEqual(tokensOn(start().use(token).use(id).ship()), { [token]: 2, auxiliaryPower: 1 });
    }
    assert.deepEqual(offersOf(id, start().use("targetLock:cube")), []);
  });

  cardTest("3005", "trades 2 attack dice for 2 Evade tokens, and shares no round with an Evade action", (id) => {
    const start = () => activating(closing(ship().with(id, DUKAT)));
    const game = start().use(id);
    assert.deepEqual([game.ship().evade, game.red.options], [2, [`${DUKAT}:battleStations`, "pass"]]);
    assert.deepEqual(game.skipUntil(nextPlan).diceRolled("attack"), [2]);
    assert.deepEqual(offersOf(id, start().use(`${DUKAT}:evade`)), []);
  });

  cardTest(FULL_ALERT, "gives four tokens, and cannot follow a free action", (id) => {
    const start = () => activating(closing(ship().with(PICARD, id)));
    const game = start().use(id);
    assert.deepEqual(tokensOn(game.ship()), { evade: 1, scan: 1, battleStations: 1, auxiliaryPower: 1 });
    assert.equal(game.card(id).state, "discarded");
    assert.deepEqual(offersOf(id, start().use(`${PICARD}:scan`)), []);
  });

  cardTest(FULL_ALERT, "bars later free actions even without its token, and may itself be free", (id) => {
    const scott = "montgomery_scott_71523";
    const game = activating(ship().with(PICARD, id, scott))
      .use(id)
      .use(scott);
    assert.deepEqual([game.ship().auxiliaryPower, offersOf(PICARD, game)], [0, []]);
    const ordered = activating([ship().with(RIKER, id), ship().with(MARTOK)]).use(`${MARTOK}:red-1`);
    assert.equal(ordered.red.choose(id).ship().evade, 1);
  });

  cardTest("tactical_sensors_71448", "is disabled for two tokens", (id) => {
    const game = activating(closing(ship("Raptor Class").with(id))).use(id);
    assert.deepEqual([tokensOn(game.ship()), game.card(id).state], [{ scan: 1, battleStations: 1 }, "disabled"]);
  });

  cardTest("3086", "adds Battle Stations to its ship and to friends at Range 1-2", (id) => {
    const red = [ship(), ship().with(RIKER, id), ship().having({ battleStations: 1 }), ship(), ship()];
    const game = activating(red, ship().with(PICARD).at(260, 105)).use(id);
    assert.deepEqual(
      game.board.ships.map(({ battleStations }) => battleStations),
      [1, 1, 2, 1, 0, 0],
    );
    assert.equal(game.card(id, "red-2").state, "discarded");
  });

  cardTest(ADVICE, "is discarded for Battle Stations before an attack or defense roll", (id) => {
    const game = inCombat(ship().with(RIKER, id))
      .red.attack()
      .red.choose(id, { rolls: ["battleStations"] });
    assert.deepEqual(
      [game.use("spendBattleStations").events("cubeDamaged")[0].points, game.card(id).state],
      [1, "discarded"],
    );
    const defending = underFire(ship().with(RIKER, id), ["hit"], { defense: ["battleStations"] });
    assert.equal(defending.use(`${id}.2`).use("spendBattleStations").ship().shields, 3);
  });

  cardTest("3100", "gives a ship with no Evade token one, and a defense die", (id) => {
    const game = underFire(ship().with(RIKER, id), ["hit"]).use(id);
    assert.deepEqual([game.ship().evade, game.diceRolled("defense"), game.card(id).state], [1, [2], "discarded"]);
    assert.deepEqual(offersOf(id, underFire(ship().with(RIKER, id).having({ evade: 1 }))), []);
  });

  cardTest("militia_71445", "adds Battle Stations, and 2 dice if ship and captain are both Bajoran", (id) => {
    const dice = (className, captain) => {
      const game = inCombat(ship(className).with(captain, id).having({ battleStations: 1 })).use(id);
      assert.deepEqual([game.ship().battleStations, game.card(id).state], [2, "discarded"]);
      return game.skipUntil(nextPlan).diceRolled("attack")[0];
    };
    assert.deepEqual(
      [dice("Bajoran Scout Ship", KIRA), dice("Bajoran Scout Ship", RIKER), dice("Miranda Class", KIRA)],
      [4, 2, 2],
    );
  });

  cardTest(ALEXANDER, "stores a token for each attack that does damage, and gives one an Activation Phase", (id) => {
    assert.equal(underFire(ship().with(id)).card(id).tokens, 0);
    const game = underFire(ship().withCard(id, { tokens: 1 }), ["hit", "hit"]);
    assert.deepEqual([offersOf(id, game), game.card(id).tokens], [[], 2]);
    game.red.plan("straight-1").use(`${id}.2`);
    assert.deepEqual([game.ship().battleStations, offersOf(id, game), game.card(id).tokens], [1, [], 1]);
  });
});

describe("cards that keep, swap or clear tokens", () => {
  cardTest("red_alert_opwebparticipation", "is discarded in place of a spent Battle Stations token", (id) => {
    const game = inCombat(ship().with(RIKER, id).having({ battleStations: 1 }));
    game.red
      .attack({ rolls: roll(4, "battleStations") })
      .use("spendBattleStations")
      .red.choose(id, { rolls: [...roll(12, "hit"), "battleStations"] });
    assert.deepEqual(
      [game.events("cubeDamaged")[0].points, game.ship().battleStations, game.card(id).state],
      [1, 1, "discarded"],
    );
  });

  for (const [card, swaps, state] of [
    ["3134", ["evade-scan", "evade-battleStations", "scan-evade", "scan-battleStations"], "discarded"],
    ["saavik_71523", ["scan-evade"], "disabled"],
  ]) {
    cardTest(card, "swaps a token, but is not offered as the tokens are about to go", (id) => {
      const holder = () => ship().with(RIKER, id).having({ evade: 1, scan: 1 });
      const game = inCombat(holder());
      assert.deepEqual(game.red.options, [...swaps.map((swap) => `${id}:${swap}`), "pass"]);
      game.red.choose(`${id}:scan-evade`);
      assert.deepEqual([tokensOn(game.ship()), game.card(id).state], [{ evade: 2 }, state]);
      assert.deepEqual(offersOf(id, table({ red: [holder()], phase: "end" })), []);
    });
  }

  cardTest("auxiliary_control_room_71446", "is disabled to clear a token in time for the action", (id) => {
    const game = activating(ship().with(id).having({ auxiliaryPower: 1 }).flying("straight-4")).use(id);
    assert.deepEqual([game.ship().auxiliaryPower, game.card(id).state, game.prompt.topic], [0, "disabled", "action"]);
    assert.deepEqual(offersOf(id, activating(ship().with(id))), []);
  });

  cardTest("1034", "cloaks with no shields, at the risk of its hull", (id) => {
    const cloaking = (face) =>
      activating(ship(id))
        .use("cloak", { rolls: [face] })
        .ship();
    assertFields(cloaking("hit"), { cloak: "green", faceDownDamage: 0 });
    assertFields(cloaking("battleStations"), { cloak: "green", faceDownDamage: 1 });
    assert.ok(!activating(ship(id).having({ cloak: "green" })).red.options.includes("cloak"));
  });
});
