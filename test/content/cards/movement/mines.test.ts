import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { CUBE } from "../../../../shared/protocol/cube.ts";
import { hasActionPrompt, logged, noDraw, roll } from "../../../rules/support.ts";
import { CUBE_WEST_FACE, ship, table } from "../../../support/table.ts";
import { activation, flier, isOffered, layer, minefield, placeAt, throughMines } from "./support.ts";

const MINES = "3007";
const WARHEAD = "nuclear_warhead_71278";
const sternToCube = (gap, card?) => ship(card).with(MINES).facingCube({ gap }).having({ heading: 180 });

describe("minefields", () => {
  cardTest(MINES, "is dropped on the Cube as an attack with no defense", (id) => {
    const game = table({ red: [sternToCube(150)] }).use(`${id}:cube`);
    assert.throws(() => placeAt(game.red, CUBE_WEST_FACE - 60, CUBE.y), /part of it must lie on the Borg Cube/);
    assert.throws(() => placeAt(game.red, CUBE_WEST_FACE + 20, CUBE.y), /in the rear arc of Red 1/);
    game.red.answer(game.prompt.default, { rolls: roll(4, "hit", "crit") }).finishRound();
    assert.deepEqual([game.diceRolled("attack"), game.diceRolled("defense", "cube")], [[4], []]);
    assert.deepEqual([game.red.score, game.card(id).state, game.board.obstacles.length], [4, "discarded", 1]);
  });

  it("Antimatter Mines take no help from tokens", () => {
    const game = table({ red: [sternToCube(150).having({ lock: "cube", battleStations: 1 })] }).use(`${MINES}:cube`);
    game.red.answer(game.prompt.default, { rolls: ["battleStations"] });
    assert.equal(game.prompt.kind, "plan");
  });

  it("Antimatter Mines laid in open space are the ship's attack for the round", () => {
    const game = table({ red: [ship().with(MINES).facingCube({ range: 2 })] })
      .use(/open space/)
      .finishRound();
    assert.deepEqual([game.board.obstacles.length, game.events("attackDeclared")], [1, []]);
  });

  it("Antimatter Mines need a rear arc that the token can join to the Cube", () => {
    const reaches = (builder) => {
      const game = table({ red: [builder] }).skipUntil((prompt) => prompt.topic !== "ability");
      return game.red.options.includes(`${MINES}:cube`);
    };
    assert.ok(reaches(sternToCube(50)));
    assert.ok(!reaches(sternToCube(170)));
    assert.ok(!reaches(sternToCube(50, "Suurok Class")));
    assert.ok(!reaches(ship().with(MINES).facingCube({ gap: 60 })));
  });

  cardTest(MINES, "is laid in open space, never on a rival, and strikes a friend under it", (id) => {
    const game = table({ red: [ship().with(id).at(300, 700), ship().at(200, 740)], blue: [ship().at(200, 620)] }).use(
      id,
    );
    assert.throws(() => placeAt(game.red, 220, 650), /overlap Blue 1/);
    placeAt(game.rolls("hit").red, 220, 720);
    assert.deepEqual(
      [game.diceRolled("obstacle", "red-2"), game.ship("red-2").shields, game.ship().turn.attacked],
      [[4], 2, false],
    );
  });

  cardTest(MINES, "strikes a ship that flies through, which keeps its action", () => {
    const game = throughMines(ship(), roll(4, "hit", "crit"));
    assert.deepEqual([game.diceRolled("obstacle"), game.diceRolled("defense"), game.ship().shields], [[4], [], 1]);
    assert.ok(hasActionPrompt(game));
  });

  it("leaves a rival unharmed", () => {
    const game = activation(layer(), { blue: [flier("straight-4")], wrecks: [minefield(200, 700)] });
    assert.deepEqual([logged(game, "hazardMet", "outcome"), game.events("diceRolled")], [["overcome"], []]);
  });

  it("strikes a ship that starts inside only if it fails to get clear", () => {
    const rolls = (x) =>
      activation([flier("straight-1"), layer()], { wrecks: [minefield(x, 700)] }).diceRolled("obstacle");
    assert.deepEqual([rolls(110), rolls(140)], [[], [4]]);
  });

  it("strikes once a round", () => {
    const game = activation([flier("straight-1").with("3049"), layer()], { wrecks: [minefield(220, 700)] });
    game.use("3049").red.choose("straight-1");
    assert.deepEqual([game.ship().x, game.diceRolled("obstacle")], [260, [4]]);
  });

  it("is no bar to an echo, and strikes a ship that echoes into it", () => {
    const game = activation([flier("straight-1").with("hikaru_sulu_71523"), layer()], {
      wrecks: [minefield(180, 790)],
    });
    game.use("hikaru_sulu_71523").red.answer({ side: "left", speed: 1, slide: 0 });
    assert.deepEqual(game.diceRolled("obstacle"), [4]);
  });

  cardTest("3076", "is laid before the dials, away from enemies, and only obstructs", (id) => {
    const game = table({ red: [ship().with(id).facingCube({ gap: 380 })], phase: "planning", edit: noDraw }).red.choose(
      id,
    );
    assert.throws(() => placeAt(game.red, 360, CUBE.y), /more than Range 2 from the Borg Cube/);
    assert.throws(() => placeAt(game.red, 180, 100), /within Range 2 of Red 1/);
    placeAt(game.red, 340, CUBE.y).red.plan("straight-2").finishRound();
    assert.deepEqual(
      [game.card(id).state, game.diceRolled("obstacle"), logged(game, "attackDeclared", "obstructed")],
      ["discarded", [], [true]],
    );
    assert.deepEqual([game.diceRolled("defense"), game.board.obstacles.length], [[3], 1]);
  });

  cardTest(WARHEAD, "is laid as Activation ends, off the bow and off ships, and strikes in a later round", (id) => {
    const game = activation([flier("straight-4").with("2002", id), ship().at(50, 600).flying("straight-1")]).use(id);
    assert.throws(() => placeAt(game.red, 380, 700), /forward arc/);
    assert.throws(() => placeAt(game.red, 260, 700), /overlap Red 1/);
    placeAt(game.red, 240, 600).finishRound().red.plan("straight-1", "straight-4");
    assert.deepEqual([game.card(id).state, game.diceRolled("obstacle", "red-2")], ["discarded", [3]]);
  });

  it("a 360° ship cannot use Nuclear Warhead", () => {
    assert.ok(!isOffered(activation(flier("straight-1", "borg_sphere_4270_71283").with(WARHEAD)), WARHEAD));
  });

  it("lays nothing for a player who concedes while placing", () => {
    const game = table({ red: [sternToCube(50)], blue: [ship()] })
      .use(`${MINES}:cube`)
      .red.concede();
    assert.deepEqual([game.board.obstacles, game.red.score], [[], 0]);
  });
});
