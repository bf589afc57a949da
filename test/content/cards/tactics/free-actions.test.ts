import assert from "node:assert/strict";
import { WORF, assertFields, logged } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import { ship, wreck } from "../../../support/table.ts";
import { activating, closing, nextPlan, offeredThisRound, offersOf } from "./support.ts";

const [PICARD, DUKAT, SPOCK, MARTOK, KIRA] = ["2001", "2039", "mr_spock_71523", "2018", "kira_nerys_op6prize"];
const [DAY_KANNU, SENSOR_SWEEP, KONMEL, BATTLESHIP] = [
  "day_kannu_op6prize",
  "3137",
  "3008",
  "4th_division_battleship_71279",
];

describe("cards that grant free actions", () => {
  cardTest(PICARD, "takes one that is not on the bar, besides the ship's own action", (id) => {
    const game = activating(ship("Vor'cha Class").with(id));
    game.red.choose("evade");
    assert.deepEqual(game.red.options, ["2001:battleStations", "2001:scan", "pass"]);
    game.red.choose("2001:battleStations");
    assert.deepEqual(logged(game, "abilityUsed", "ability"), ["evade", id, "battleStations"]);
  });

  cardTest(PICARD, "works through a damaged sensor array", (id) => {
    const game = activating(ship().with(id).suffering("damagedSensorArray"));
    assert.ok(!game.red.options.includes("evade"));
    assert.equal(game.use(`${id}:evade`).events("abilityUsed").at(-1).ability, "evade");
  });

  for (const [captain, actions] of [
    [DUKAT, ["battleStations", "evade"]],
    [SPOCK, ["scan", "targetLock:cube"]],
  ]) {
    cardTest(captain, "offers one of two actions each round, on the bar or not", (id) => {
      const game = activating(closing(ship("Romulan Science Vessel").with(id)));
      assert.deepEqual(
        game.red.options.filter((each) => each.startsWith(id)),
        actions.map((each) => `${id}:${each}`),
      );
      game.red.choose(`${id}:${actions[0]}`);
      assert.equal(game.ship()[actions[0]], 1);
      assert.deepEqual(game.red.options, ["evade", "cloak", "pass"]);
    });
  }

  cardTest(DAY_KANNU, "is discarded for a second action from the bar", (id) => {
    const game = activating(closing(ship("Vor'cha Class").with(id))).use("evade");
    assert.deepEqual(game.red.options, [`${id}:targetLock:cube`, `${id}:cloak`, "pass"]);
    game.red.choose(`${id}:targetLock:cube`);
    assert.deepEqual([game.ship().lock, game.card(id).state], ["cube", "discarded"]);
  });

  cardTest("culluh_71282", "discards a crew for an action from the bar, and needs one", (id) => {
    const game = activating(ship().with(id, WORF)).use(`${id}:scan`);
    assert.deepEqual([game.ship().scan, game.card(WORF).state], [1, "discarded"]);
    assert.deepEqual(game.red.options, ["battleStations", "evade", "pass"]);
    assert.deepEqual(offersOf(id, activating(ship().with(id))), []);
  });

  cardTest("1044", "scans unless the Cube or a rival is at Range 1", (id) => {
    assert.equal(
      activating([ship(id), ship()])
        .use(`${id}:scan`)
        .ship().scan,
      1,
    );
    assert.deepEqual(offersOf(id, activating(ship(id), ship())), []);
    assert.deepEqual(offersOf(id, activating(closing(ship(id), 1))), []);
  });

  cardTest(SENSOR_SWEEP, "disables a shield to scan, and needs one", (id) => {
    assertFields(activating(ship().with(id)).use(`${id}:scan`).ship(), { scan: 1, shields: 2, disabledShields: 1 });
    assert.deepEqual(offersOf(id, activating(ship().with(id).having({ shields: 0 }))), []);
  });

  cardTest("1046", "gives up its attack to evade", (id) => {
    const game = activating(closing(ship(id))).use(`${id}:evade`);
    assert.equal(game.ship().evade, 1);
    assert.ok(game.red.options.includes("scan"));
    assert.deepEqual(game.skipUntil(nextPlan).events("attackDeclared"), []);
  });

  cardTest("soong_71522", "evades after a straight 5 with no enemy ahead within Range 3", (id) => {
    const flying = (maneuver, gap) => activating(ship(id).facingCube({ gap }).flying(maneuver));
    const beyondRange = activating(ship(id).at(50, 850).flying("straight-5"), ship().at(700, 850));
    assert.equal(beyondRange.use(`${id}:evade`).ship().evade, 1);
    assert.deepEqual(offersOf(id, flying("straight-5", 330)), []);
    assert.deepEqual(offersOf(id, activating(ship(id).flying("straight-4"))), []);
  });

  cardTest(BATTLESHIP, "gives one Jem'Hadar friend a round an action from its bar", (id) => {
    const escort = () => ship("Jem'Hadar Attack Ship");
    const game = activating([escort(), ship(id), escort()]).use(`red-2/${id}:evade`);
    assert.deepEqual([game.ship().evade, game.ship("red-2").evade], [1, 0]);
    assert.deepEqual(game.red.options, ["battleStations", "scan", "pass"]);
    assert.deepEqual(offersOf(id, game), []);
    assert.deepEqual(offersOf(id, activating([ship(), ship(id)], escort())), []);
  });

  cardTest(MARTOK, "gives any action to a friend of lower skill at Range 1-2", (id) => {
    const friends = [ship().with(PICARD), ship().with(KONMEL).having({ shields: 1 }), ship()];
    const game = activating([ship().with(id), ...friends]).skipUntil((prompt) => prompt.topic === "ability");
    assert.deepEqual(game.red.options, [`${id}:red-3`, "pass"]);
    game.red.choose(`${id}:red-3`).red.choose(KONMEL);
    assert.equal(game.ship("red-3").shields, 2);
  });

  cardTest(MARTOK, "works after he meets a wreck, but not for a friend that has met one", (id) => {
    const meeting = (y) => activating([ship().with(id), ship()], [], { wrecks: [wreck("wreck", 110, y)] });
    const game = meeting(60).use(`${id}:red-2`).red.choose("scan");
    assertFields(game.events("abilityUsed").at(-1), { ship: "red-2", ability: "scan" });
    assert.equal(game.events("hazardMet")[0].ship, "red-1");
    assert.deepEqual(offersOf(id, meeting(150)), []);
  });

  cardTest(KIRA, "lets friends lock, whatever their bars, but not herself, a rival or a barred ship", (id) => {
    const at = (offset, builder = ship()) => builder.facingCube({ gap: 270, offset });
    const red = [at(0, ship().with(id)), at(60, ship("Romulan Science Vessel")), at(120).having({ auxiliaryPower: 3 })];
    const game = activating(red, at(-60)).use(id).red.choose("targetLock:cube");
    assert.deepEqual(
      game.board.ships.map(({ lock }) => lock),
      ["", "cube", "", ""],
    );
    assert.notEqual(game.prompt.topic, "action");
  });

  cardTest("1009", "uses its bar, and nothing else, with auxiliary power tokens", (id) => {
    const game = activating(ship(id).with(PICARD, KONMEL, SENSOR_SWEEP).having({ auxiliaryPower: 3, shields: 1 }));
    assert.deepEqual(game.red.options, ["battleStations", "evade", "scan", "pass"]);
  });

  cardTest("1009", "takes an action from its bar at Martok's order despite auxiliary power", (id) => {
    const game = activating([ship(id).having({ auxiliaryPower: 3 }), ship().with(MARTOK)]).use(`${MARTOK}:red-1`);
    assertFields(game.red.choose("evade").ship(), { evade: 1, auxiliaryPower: 2 });
  });
});

describe("the limits on free actions", () => {
  it("never let a ship take the same action twice in a round, in either order", () => {
    const evades = (game) => offeredThisRound(game).filter((id) => id.endsWith("evade"));
    const start = () => activating(ship().with(PICARD, DAY_KANNU));
    assert.equal(evades(start()).length, 3);
    for (const first of ["evade", `${PICARD}:evade`, `${DAY_KANNU}:evade`])
      assert.deepEqual(evades(start().use(first)), []);
  });

  it("never let a ship repeat a card's action, or the same action from a second copy, until the next round", () => {
    const game = activating([ship().with(KONMEL, KONMEL).having({ shields: 0 }), ship().with(MARTOK)]).use(KONMEL);
    assert.deepEqual(game.use(`${MARTOK}:red-1`).red.options, ["battleStations", "evade", "scan", "pass"]);
    assert.equal(game.skipUntil(nextPlan).use(KONMEL).ship().shields, 2);
  });

  const granting = () => ship("1044").with(PICARD, DAY_KANNU, SENSOR_SWEEP);
  const grants = (game) => offeredThisRound(game).filter((id) => /(scan|evade)$/.test(id));
  const bars = {
    "an auxiliary power token": () => activating(granting().having({ auxiliaryPower: 2 })),
    "a wreck": () => activating(granting(), [], { wrecks: [wreck("wreck", 110, 60)] }),
    "a bump": () => activating(granting().facingCube({ gap: 60 })),
  };
  for (const [cause, start] of Object.entries(bars)) {
    it(`give none to a ship that ${cause} bars from actions`, () => {
      assert.ok(grants(activating(granting())).length > 4);
      assert.deepEqual(grants(start()), []);
    });
  }

  it("give none once the ship's own action has brought an auxiliary power token", () => {
    const game = activating(ship().with(PICARD, "jammed_communications_oparenaprize"));
    assert.deepEqual(grants(game.use("jammed_communications_oparenaprize")), []);
  });
});
