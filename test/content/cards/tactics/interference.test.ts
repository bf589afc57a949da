import assert from "node:assert/strict";
import { RIKER, WORF, assertFields, times } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { activating, closing, nextPlan, offeredThisRound, offersOf, toActionOf, tokensOn } from "./support.ts";

const [DRONE, MARTOK, DONATRA] = ["tactical_drone_71283", "2018", "2013"];
const [BIO_ELECTRIC, JAMMING, SENSOR_GRID] = [
  "bio_electric_interference_71281",
  "jammed_communications_oparenaprize",
  "sensor_grid_71446",
];

const cloaked = () => ship("Vor'cha Class").having({ cloak: "green", shields: 0, disabledShields: 2 });
const optionsOf = (id, game) => toActionOf(game).red.options.filter((each) => each.startsWith(id));

describe("cards that reach other ships' tokens", () => {
  cardTest("3112", "gives a ship at Range 1 an auxiliary power token before the dials, but never the Cube", (id) => {
    const game = table({ red: [ship().with(id)], blue: [ship(), ship()], phase: "planning" });
    assert.deepEqual(game.red.options, [`${id}:blue-1`, "pass"]);
    game.red.choose(`${id}:blue-1`);
    assert.deepEqual(
      [game.ship("blue-1").auxiliaryPower, game.card(id).state, game.prompt.kind],
      [1, "discarded", "plan"],
    );
    assert.equal(table({ red: [ship().with(id).facingCube()], phase: "planning" }).prompt.kind, "plan");
  });

  cardTest("soval_71446", "takes auxiliary power to remove a token at Range 1-2", (id) => {
    const holder = () => ship().with("2001").having({ evade: 1, scan: 1, battleStations: 2 });
    const game = activating(ship().with(id), [ship(), holder(), holder()]);
    assert.deepEqual(optionsOf(id, game), [`${id}:blue-2:scan`, `${id}:blue-2:battleStations`]);
    game.red.choose(`${id}:blue-2:battleStations`);
    assert.deepEqual([game.ship("blue-2").battleStations, game.ship().auxiliaryPower], [1, 1]);
  });

  cardTest("four_of_twelve_71444", "spends a drone to scan, and removes a token unless it aims at the Cube", (id) => {
    const rival = () => ship().facingCube({ gap: 270, offset: 60 }).having({ evade: 1, lock: "cube" });
    const start = (tokens = 4) => activating(closing(ship().with(id).withCard(DRONE, { tokens })), rival());
    assert.deepEqual(optionsOf(id, start()), [`${id}:cube`, `${id}:blue-1:evade`, `${id}:blue-1:lock`]);
    const game = start().use(`${id}:blue-1:lock`);
    assertFields(game.ship("blue-1"), { lock: "", evade: 1 });
    assert.deepEqual([game.ship().scan, game.card(DRONE).tokens, game.card(id).state], [1, 3, "discarded"]);
    assert.equal(start().use(`${id}:cube`).ship().scan, 1);
    assert.deepEqual(optionsOf(id, start(0)), []);
  });

  cardTest("2046", "disables an enabled crew to break a lock on his ship", (id) => {
    const start = (state) => activating(ship().with(id).withCard(WORF, { state }), ship().having({ lock: "red-1" }));
    const game = start("ready").use(`${id}:blue-1`);
    assert.deepEqual([game.ship("blue-1").lock, game.card(WORF).state], ["", "disabled"]);
    assert.deepEqual(optionsOf(id, start("disabled")), []);
  });

  cardTest(SENSOR_GRID, "gives two ships Scan and auxiliary power, and reddens rivals' cloaks at Range 1-2", (id) => {
    const game = activating([ship().with(id, RIKER), cloaked()], [cloaked(), cloaked().with("2001")]);
    assert.deepEqual(optionsOf(id, game), [`${id}:red-2`]);
    game.red.choose(`${id}:red-2`);
    assert.deepEqual(game.board.ships.map(tokensOn), [...times(2, { scan: 1, auxiliaryPower: 1 }), {}, {}]);
    assert.deepEqual(
      game.board.ships.map(({ cloak }) => cloak),
      ["none", "green", "red", "green"],
    );
  });

  cardTest(BIO_ELECTRIC, "strips friends and rivals in range, and lets a decloaked ship raise shields", (id) => {
    const laden = (builder = ship()) =>
      builder.having({ evade: 1, battleStations: 1, auxiliaryPower: 1, lock: "cube" }).with("2001");
    const game = activating(
      [ship().with(id).having({ evade: 1 }), laden()],
      [laden(cloaked()), ship().with("2001"), laden()],
    ).use(id);
    assert.deepEqual(
      game.board.ships.map(({ evade, lock }) => [evade, lock]),
      [
        [1, ""],
        [0, ""],
        [0, ""],
        [0, ""],
        [1, "cube"],
      ],
    );
    assertFields(game.blue.choose("raise").ship("blue-1"), {
      cloak: "none",
      shields: 2,
      battleStations: 0,
      auxiliaryPower: 1,
    });
    const locks = offeredThisRound(game).filter((each) => each.includes("targetLock"));
    assert.deepEqual([locks.includes("targetLock:red-1"), locks.includes("targetLock:red-2")], [false, true]);
  });

  cardTest(BIO_ELECTRIC, "removes an Ablative Generator's token", (id) => {
    const generator = "ablative_generator_71280";
    const game = activating(ship().with(generator), ship().with(id, RIKER)).use(generator);
    assert.equal(game.ship().effects.length, 1);
    assert.equal(game.use(id).skipUntil(nextPlan).ship().shields, 3);
  });

  cardTest(JAMMING, "stops ships in range from helping their friends this round", (id) => {
    const at = (offset, ...cards) =>
      ship()
        .with(...cards)
        .facingCube({ gap: 270, offset });
    const game = activating([at(0, id), at(60, DONATRA)], [at(-60), at(-120, MARTOK)]).use(id);
    assert.deepEqual([game.ship().auxiliaryPower, offersOf(MARTOK, game), game.diceRolled("attack")], [1, [], [4]]);
    assert.deepEqual(
      game.board.ships.flatMap(({ effects }) => effects),
      [],
    );
  });
});
