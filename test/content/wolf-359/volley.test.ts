import assert from "node:assert/strict";
import { CUBE } from "../../../shared/protocol/cube.ts";
import { afterMove, assertFields, attacking, bystanders, logged, roll, times } from "../../rules/support.ts";
import { ship, table, wreck } from "../../support/table.ts";

const COLORS = ["red", "blue", "green", "gold"];
const at = (gap, offset = 0) => ship().facingCube({ gap, offset });
const volley = (options) => table({ phase: "volley", ...options });
const declared = (game) => game.events("volleyDeclared")[0];
const across = (id, x) => wreck(id, x, CUBE.y);

describe("the Cube's volley", () => {
  for (const seats of [2, 3, 4]) {
    it(`follows its table, counting all ${seats} fleets together`, () => {
      for (const [ships, targets, dice] of [
        [1, 1, 12],
        [2, 1, 10],
        [3, 2, 8],
        [4, 3, 6],
        [5, 4, 5],
        [8, 4, 5],
      ]) {
        const fleets = Object.fromEntries(COLORS.slice(0, seats).map((color) => [color, []]));
        const nearestFirst = Array.from({ length: ships }, (_, rank) => {
          const color = COLORS[(ships - rank) % seats];
          return `${color}-${fleets[color].push(at(110 + rank * 45))}`;
        });
        const game = volley(fleets);
        assertFields(declared(game), { targets: nearestFirst.slice(0, targets), dice });
        assert.deepEqual(logged(game, "cubeFired", "ship"), nearestFirst.slice(0, targets));
        assert.deepEqual(logged(game, "cubeFired", "dice"), times(targets, dice));
      }
    });
  }

  it("logs the table as it stood, and each shot", () => {
    const game = volley({
      red: [ship().at(500, 450, 30)],
      blue: [ship("Borg Tactical Cube").at(60, 70)],
      round: 3,
      wrecks: [wreck("a", 200, 800)],
    });
    assertFields(declared(game), {
      round: 3,
      ships: [
        { id: "red-1", seat: 0, x: 500, y: 450, heading: 30, size: 40 },
        { id: "blue-1", seat: 1, x: 60, y: 70, heading: 0, size: 80 },
      ],
      wrecks: [
        {
          id: "a",
          outline: [
            [190, 770],
            [210, 770],
            [210, 830],
            [190, 830],
          ],
        },
      ],
      targets: ["red-1"],
      dice: 10,
    });
    assertFields(game.events("cubeFired")[0], { round: 3, ship: "red-1", outcome: "rolled", dice: 11 });
  });

  it("gains a die at Range 1, and gives one at Range 3 or any greater distance", () => {
    const diceAt = (gap) => {
      const game = volley({ red: [at(gap)] });
      return `${game.diceRolled("attack", "cube")[0]} v ${game.diceRolled("defense")[0]}`;
    };
    assert.deepEqual([0, 100, 100.01, 200, 200.01, 530].map(diceAt), [
      "13 v 1",
      "13 v 1",
      "12 v 1",
      "12 v 1",
      "12 v 2",
      "12 v 2",
    ]);
  });

  it("fires all round, and measures from base to Cube rather than between centres", () => {
    const red = [ship().at(CUBE.x + 190, CUBE.y), ship().at(CUBE.x - 140, CUBE.y + 140)];
    const blue = [ship().at(CUBE.x, CUBE.y - 180), ship().at(CUBE.x, CUBE.y + 300), ...bystanders(1)];
    assert.deepEqual(declared(volley({ red, blue })).targets, ["red-2", "blue-1", "red-1", "blue-2"]);
  });

  it("comes after every player's attack, even at skill 0, and from round 1", () => {
    const game = table({ red: [at(50).suffering("communicationsFailure")], blue: [at(150)] }).finishRound();
    assert.deepEqual(logged(game, "attackResolved", "attacker"), ["blue-1", "red-1", "cube"]);
    const fresh = table({ red: [ship()], blue: [ship()], phase: "setup" })
      .finishRound()
      .finishRound();
    assert.deepEqual(logged(fresh, "cubeFired", "round"), [1]);
  });

  it("is fixed when declared, so a kill changes nothing until the next round", () => {
    const game = volley({ red: [at(110), at(400)], blue: [at(160)], rolls: times(8, "hit") });
    assertFields(game.events("shipDestroyed")[0], { round: 1, ship: "red-1", cause: "attack" });
    assert.deepEqual(
      [logged(game, "cubeFired", "ship"), logged(game, "cubeFired", "dice")],
      [
        ["red-1", "blue-1"],
        [8, 8],
      ],
    );
    assertFields(game.finishRound().events("volleyDeclared")[1], { targets: ["blue-1"], dice: 10 });
  });

  it("draws lots between gaps within 0.001 mm, whatever the captains", () => {
    const target = (gap, lot) => declared(volley({ red: [at(50, 30)], blue: [at(gap, -30)], lots: [lot] })).targets[0];
    assert.deepEqual([target(50.0009, 0), target(50.0009, 1), target(50.002, 1)], ["red-1", "blue-1", "red-1"]);
    const touching = volley({ red: [at(0, 45)], blue: [at(0)], green: [at(0, -45)], lots: [2, 1] });
    assert.deepEqual(declared(touching).targets, ["green-1", "blue-1"]);
  });

  it("counts and targets a cloaked ship, which gets its 4 dice", () => {
    const game = volley({ red: [at(150).having({ cloak: "green" })], blue: [ship()] });
    assertFields(declared(game), { targets: ["red-1"], dice: 10 });
    assert.deepEqual(game.diceRolled("defense"), [5]);
  });

  it("is rolled by the server, with no choice for anyone and no use of Battle Stations", () => {
    const game = volley({ red: [at(150)], blue: [ship()], rolls: times(10, "battleStations") });
    assertFields(game.events("diceRolled")[0], { die: "attack", seat: null, ship: "cube" });
    assert.deepEqual([game.prompt.kind, game.ship().shields], ["plan", 3]);
  });

  it("does not count a ship that fled", () => {
    const game = afterMove(ship().at(50, 800, 180), { blue: [ship()] }).finishRound();
    assertFields(declared(game), { targets: ["blue-1"], dice: 12 });
  });
});

describe("wrecks in the Cube's line of fire", () => {
  it("are destroyed instead of the ship, with no dice and no redirection", () => {
    const game = volley({ red: [at(200).having({ evade: 1 })], blue: [ship()], wrecks: [across("a", 450)] });
    assert.equal(game.events("cubeFired").length, 1);
    assertFields(game.events("cubeFired")[0], { round: 1, ship: "red-1", outcome: "blocked", wreck: "a" });
    assert.deepEqual([game.board.obstacles, game.events("diceRolled"), game.events("abilityUsed")], [[], [], []]);
  });

  it("block one attack each, nearest the Cube first, exposing the ships behind", () => {
    const wrecks = [across("far", 420), across("near", 460), wreck("aside", 440, 700)];
    const game = volley({ red: [at(200), at(250)], blue: [at(300), at(350)], wrecks });
    assert.deepEqual(logged(game, "cubeFired", "wreck"), ["near", "far", undefined]);
    assert.deepEqual(logged(game, "cubeFired", "outcome"), ["blocked", "blocked", "rolled"]);
    assert.deepEqual(
      game.board.obstacles.map(({ id }) => id),
      ["aside"],
    );
  });

  it("must cover every shortest line, and the one on the middle line is lost", () => {
    const [north, south] = [wreck("north", 460, CUBE.y + 35), wreck("south", 420, CUBE.y - 20)];
    const standing = (...wrecks) => volley({ red: [at(200)], wrecks }).board.obstacles.map(({ id }) => id);
    assert.deepEqual([standing(north), standing(south), standing(north, south)], [["north"], ["south"], ["north"]]);
  });

  it("are not removed by a player's shot", () => {
    const game = attacking(at(200), times(4, "hit"), { wrecks: [across("a", 450)], blue: [at(50, 60)] });
    assert.deepEqual([game.red.score, game.board.obstacles.length], [4, 1]);
  });

  it("let a ship fire from on top of one, obstructed only if the line crosses it", () => {
    const isObstructed = (x) =>
      attacking(at(150), [], { wrecks: [across("a", x)] }).events("attackDeclared")[0].obstructed;
    assert.deepEqual([400, 430].map(isObstructed), [false, true]);
  });
});

describe("the Cube as a piece", () => {
  it("is no obstacle: a template passes over it for free", () => {
    const game = afterMove(at(10).flying("straight-4"));
    assert.ok(game.ship().x > CUBE.x);
    assert.deepEqual([game.prompt.topic, game.events("diceRolled")], ["action", []]);
  });

  for (const shipClass of ["Galaxy Class", "Borg Tactical Cube"]) {
    it(`stops a ${shipClass} like a ship: no action, no damage, and a shot at Range 1`, () => {
      const game = afterMove(ship(shipClass).facingCube());
      assert.deepEqual([logged(game, "shipMoved", "bumped"), game.events("diceRolled")], [[["cube"]], []]);
      assert.equal(game.red.attack().events("attackDeclared")[0].range, 1);
    });
  }

  it("never modifies its defense, takes no damage cards and does not move", () => {
    const game = attacking(at(250).having({ weapon: 40 }), [
      ...roll(40, ...times(39, "hit"), "crit"),
      "battleStations",
    ]);
    assertFields(game.events("cubeDamaged")[0], { hits: 39, crits: 1, points: 41 });
    assert.deepEqual([game.finishRound().board.npcs, game.events("damageCardDealt")], [[CUBE], []]);
  });
});
