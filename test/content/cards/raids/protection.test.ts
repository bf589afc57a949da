import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { EM_PULSE, JOACHIM, TECH, WORF, carrying, raid, states, unshielded } from "./raid.ts";

const [WEYOUN, LI_NALAS, CENTURION, GOVAL] = ["2034", "li_nalas_op6prize", "centurion_71278", "goval_71522"];
const [KOSS, BOSUS, AMAT_IGAN, SHROUD] = ["koss_71508", "bosus_71522", "amat_igan_71524", "shroud_71279"];
const [KLAG, KORAX, BOARDING_PARTY, CHANG, TOMAN_TORAX] = ["3009", "3043", "3048", "2032", "3084"];
const DISABLER = "i_am_kohn_ma_op6prize";

/** Red uses `raider` on a Blue ship with these cards, and aims at the first of them if it has the choice. */
function raided(raider, cards, rolls = []) {
  const blue = unshielded(...cards).having({ battleStations: 1 });
  const game = raid(carrying(raider).having({ lock: "blue-1" }), blue, { rolls }).use(`${raider}:blue-1`);
  return game.red.prompt?.topic === "detail" ? game.red.choose(cards[0]) : game;
}

const isAskedToProtect = (game) => game.prompt.text.includes("protect a card");
const onBlue = (game, ...ids) => states(game, "blue-1", ...ids);

describe("cards that protect other cards", () => {
  for (const [id, forDisable, forDiscard, coversCaptain] of [
    [WEYOUN, "disabled", "disabled", false],
    [LI_NALAS, "disabled", "discarded", true],
    [CENTURION, "discarded", "discarded", true],
    [GOVAL, "discarded", "discarded", false],
  ] as const) {
    cardTest(id, "may save a crew from a disable or a discard, but no tech and not from theft", () => {
      assert.deepEqual(onBlue(raided(DISABLER, [WORF, id]).blue.choose(`${id}:${WORF}`), WORF, id), [
        "ready",
        forDisable,
      ]);
      assert.deepEqual(onBlue(raided(KLAG, [WORF, id]).blue.choose(`${id}:${WORF}`), WORF, id), ["ready", forDiscard]);
      assert.deepEqual(onBlue(raided(KLAG, [WORF, id]).blue.pass(), WORF, id), ["discarded", "ready"]);
      assert.ok(!isAskedToProtect(raided(DISABLER, [TECH, id])));
      assert.ok(!isAskedToProtect(raided("3019", [WORF, id])));
      assert.equal(isAskedToProtect(raided(CHANG, id === WEYOUN ? [id] : ["2013", id])), coversCaptain);
    });
  }

  cardTest([WEYOUN, LI_NALAS, CENTURION], "chains with the others to pay for an ability, each once", () => {
    const game = raid(carrying(KLAG, WEYOUN, LI_NALAS, CENTURION), unshielded(WORF)).use(`${KLAG}:blue-1`);
    game.red.choose(`${WEYOUN}:${KLAG}`).red.choose(`${LI_NALAS}:${WEYOUN}`);
    assert.deepEqual(game.red.options, [`${CENTURION}:${LI_NALAS}`, "pass"]);
    game.red.choose(`${CENTURION}:${LI_NALAS}`);
    assert.deepEqual(states(game, "red-1", KLAG, WEYOUN, LI_NALAS, CENTURION), [
      "ready",
      "ready",
      "ready",
      "discarded",
    ]);
    assert.deepEqual(onBlue(game, WORF), ["discarded"]);
  });

  cardTest(GOVAL, "costs a Borg captain a drone", (id) => {
    const game = raided(KLAG, [WORF, id, "drone_71283"]).blue.choose(`${id}:${WORF}`);
    assert.equal(game.card("drone_71283", "blue-1").tokens, 0);
    const spent = raid(carrying(KLAG), unshielded(WORF, id).withCard("drone_71283", { tokens: 0 }));
    assert.ok(!isAskedToProtect(spent.use(`${KLAG}:blue-1`).red.choose(WORF)));
  });

  cardTest(GOVAL, "saves nobody from a discard that takes him too", (id) => {
    assert.deepEqual(onBlue(raided(KORAX, [WORF, id]), WORF, id), ["discarded", "discarded"]);
    assert.deepEqual(onBlue(raided(BOARDING_PARTY, [WORF, id]).blue.choose(/Goval/), WORF, id), ["ready", "discarded"]);
  });

  cardTest(
    ["emergency_medical_hologram_71276", "emergency_medical_hologram_tech_upgrade_lines71276"],
    "is disabled in place of a tech that is being used",
    (id) => {
      const game = raid(carrying(id, EM_PULSE), ship()).use(`${EM_PULSE}:blue-1`).red.choose(`${id}:${EM_PULSE}`);
      assert.deepEqual(states(game, "red-1", id, EM_PULSE), ["disabled", "ready"]);
      assert.ok(!isAskedToProtect(raided(DISABLER, [TECH, id])));
      assert.ok(!isAskedToProtect(raid(carrying(id, "3047"), ship()).use("3047:blue-1")));
    },
  );

  cardTest(["2030", "3075"], "ignores all that an enemy crew does on an Evade", (id) => {
    const game = raided(BOARDING_PARTY, [WORF, TECH, id], ["blank", "evade"]);
    assert.deepEqual(
      [...onBlue(game, WORF, TECH, id), game.ship("blue-1").battleStations],
      ["ready", "ready", "ready", 1],
    );
    assert.deepEqual([game.diceRolled("ability", "blue-1"), game.card(BOARDING_PARTY).state], [[2], "discarded"]);
    assert.deepEqual(onBlue(raided("crosis_71522", [WORF, id], ["evade"]), WORF), ["ready"]);
    assert.deepEqual(onBlue(raided(KLAG, [WORF, id], ["battleStations"]), WORF), ["discarded"]);
    assert.deepEqual(onBlue(raided(DISABLER, [WORF, id], ["evade"]), WORF), ["disabled"]);
    const own = raid(carrying(id, KLAG), unshielded(WORF), { rolls: ["evade"] }).use(`${KLAG}:blue-1`);
    assert.equal(own.card(KLAG).state, "discarded");
  });

  cardTest("liviana_charvanek_i_r_w_vorta_vor", "rolls for each crew that would be disabled", (id) => {
    const game = raided(BOARDING_PARTY, [JOACHIM, WORF, TECH, id], ["evade", "battleStations", "battleStations"]);
    assert.deepEqual(onBlue(game, JOACHIM, WORF, TECH), ["disabled", "ready", "disabled"]);
    assert.deepEqual(onBlue(raided(KLAG, [WORF, id], ["battleStations"]), WORF), ["discarded"]);
    const own = raid(carrying(id, "seska_71282"), carrying(WORF), { range: 2 });
    own.use("seska_71282:blue-1", { rolls: ["battleStations"] });
    assert.deepEqual([own.card("seska_71282").state, ...onBlue(own, WORF)], ["ready", "disabled"]);
  });

  cardTest(SHROUD, "is discarded in place of a Dominion crew", (id) => {
    const game = raid(carrying(id, TOMAN_TORAX), carrying(WORF)).use(`${TOMAN_TORAX}:blue-1`);
    assert.deepEqual(
      [...states(game, "red-1", id, TOMAN_TORAX), ...onBlue(game, WORF)],
      ["discarded", "ready", "discarded"],
    );
    assert.deepEqual(onBlue(raided(KLAG, [WORF, id]), WORF, id), ["discarded", "ready"]);
    assert.deepEqual(onBlue(raided(DISABLER, [TOMAN_TORAX, id]), TOMAN_TORAX, id), ["disabled", "ready"]);
    assert.deepEqual(onBlue(raided(KLAG, [WORF, AMAT_IGAN, id]), WORF, AMAT_IGAN, id), ["ready", "ready", "discarded"]);
  });

  cardTest(AMAT_IGAN, "must take a discard that an enemy upgrade causes", (id) => {
    assert.deepEqual(onBlue(raided(KLAG, [WORF, id]), WORF, id), ["ready", "discarded"]);
    const own = raid(carrying(id, KLAG), unshielded(WORF)).use(`${KLAG}:blue-1`);
    assert.deepEqual(states(own, "red-1", id, KLAG), ["ready", "discarded"]);
  });

  cardTest(AMAT_IGAN, "adds a defense die", (id) => {
    const game = table({ red: [carrying(id).facingCube()], blue: [ship()], phase: "volley" });
    assert.deepEqual(game.diceRolled("defense"), [game.ship().agility + 1]);
  });

  cardTest(KOSS, "may be discarded to ward all his ship's upgrades from one ability", (id) => {
    const game = raided(BOARDING_PARTY, [WORF, TECH, id]).blue.choose(id);
    assert.deepEqual(
      [...onBlue(game, WORF, TECH, id), game.ship("blue-1").battleStations],
      ["ready", "ready", "discarded", 0],
    );
    assert.deepEqual(onBlue(raided("hijack_gavroche", [WORF, TECH, id]).blue.choose(id), WORF, TECH), [
      "ready",
      "ready",
    ]);
    assert.deepEqual(onBlue(raided("3019", [TECH, id]).blue.choose(id), TECH), ["ready"]);
    assert.deepEqual(onBlue(raided(KLAG, [WORF, id]).blue.pass(), WORF, id), ["discarded", "ready"]);
    assert.ok(!isAskedToProtect(raided(KLAG, [id, WORF])));
    assert.ok(!isAskedToProtect(raided(CHANG, ["2013", id])));
    assert.ok(!isAskedToProtect(raid(carrying(id, KLAG), unshielded(WORF)).use(`${KLAG}:blue-1`)));
  });

  cardTest(BOSUS, "gathers the crew that an enemy discards, and no others", (id) => {
    assert.equal(raided(KORAX, [WORF, JOACHIM, id]).red.choose(JOACHIM).card(id, "blue-1").tokens, 2);
    assert.equal(raided(DISABLER, [WORF, id]).card(id, "blue-1").tokens, 0);
    assert.equal(raid(carrying(id, KLAG), unshielded(WORF)).use(`${KLAG}:blue-1`).card(id).tokens, 0);
  });

  cardTest(BOSUS, "adds a die for himself and each card gathered, for two of a Borg captain's drones", (id) => {
    const red = carrying("borg_queen_71444").withCard(id, { tokens: 2 }).facingCube({ gap: 270 });
    const game = table({ red: [red], phase: "activation" })
      .use(id)
      .use("primary:cube");
    assert.deepEqual(game.diceRolled("attack"), [game.ship().weapon + 3]);
    assert.deepEqual([game.card(id).state, game.card("borg_queen_71444").tokens], ["discarded", 6]);
  });
});
