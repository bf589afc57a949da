import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { CUBE } from "../../../../shared/protocol/cube.ts";
import { hasActionPrompt, logged } from "../../../rules/support.ts";
import { CUBE_WEST_FACE, ship, wreck } from "../../../support/table.ts";
import { activation, flier, isOffered, whereIs } from "./support.ts";

const WEB = "energy_web_opwebprize";
const spinner = (maneuver = "straight-1", card = "Tholian Vessel") => flier(maneuver, card).with(WEB);
const spans = ({ board }) => board.obstacles.map(({ outline }) => [outline[2].x, outline[0].x]);
const strands = (count) =>
  Array.from({ length: count }, (_, index) => ({
    ...wreck(`web${index}`, 150 + index, 100, 10),
    card: WEB,
    seat: 0,
    round: 0,
  }));
/** It moves after the spinner, north across the spinner's wake. */
const crosser = (card?) => ship(card).with("2002").at(130, 640, 90).flying("straight-2");

describe("the Energy Web", () => {
  cardTest(WEB, "lays a strip and a guide after a straight 1, and may then pivot", (id) => {
    assert.ok(!isOffered(activation(spinner("straight-2")), id));
    const game = activation(spinner()).use(id);
    assert.deepEqual(spans(game), [
      [80, 140],
      [140, 160],
    ]);
    assert.deepEqual(whereIs(game.red.choose("left-rotate45-0")), [174.142, 714.142, 45]);
  });

  cardTest(WEB, "moves the guide up with each strip, and loses it when an action step lays none", (id) => {
    const game = activation(spinner()).use(id).finishRound().red.plan("straight-1").use(id).finishRound();
    assert.deepEqual(spans(game), [
      [80, 140],
      [160, 220],
      [220, 240],
    ]);
    assert.equal(spans(game.red.plan("straight-1").red.pass()).length, 2);
  });

  cardTest(WEB, "rolls once against a friend that crosses it, which loses its action", (id) => {
    const game = activation([spinner(), crosser().at(140, 640, 90)])
      .use(id)
      .red.pass({ rolls: ["hit"] });
    assert.deepEqual(
      [game.diceRolled("obstacle", "red-2"), logged(game, "damageTaken", "cause")[0]],
      [[1], "obstacle"],
    );
    assert.ok(!hasActionPrompt(game));
  });

  cardTest(WEB, "rolls a die for every two tokens, 10 at most", () => {
    const dice = (count) =>
      activation([ship().at(100, 100), spinner().with("2002")], { wrecks: strands(count) }).diceRolled("obstacle");
    assert.deepEqual([dice(3), dice(4), dice(23)], [[2], [2], [10]]);
  });

  cardTest(WEB, "costs a rival its action and nothing else, and a Tholian ship nothing", (id) => {
    const crossed = (card?) =>
      activation(spinner(), { blue: [crosser(card)] })
        .use(id)
        .red.pass();
    const game = crossed();
    assert.deepEqual(
      [logged(game, "hazardMet", "ship"), game.diceRolled("obstacle", "blue-1"), hasActionPrompt(game)],
      [["blue-1"], [], false],
    );
    assert.ok(hasActionPrompt(crossed("Tholian Vessel")));
  });

  cardTest(WEB, "rolls once when laid on the Cube, for 1 a point", (id) => {
    // The ship passes close by a corner of the Cube.
    const [x, y] = [CUBE_WEST_FACE - 2, CUBE.y + CUBE.size / 2 + 2];
    const game = activation(spinner().at(x - 28.3, y - 28.3, 45)).use(id, { rolls: ["crit"] });
    assert.deepEqual([game.red.score, logged(game, "cubeDamaged", "cause")], [1, ["effect"]]);
  });

  cardTest(WEB, "vanishes with the fleet's last Tholian ship", () => {
    const fled = activation([spinner().at(30, 700, 180), ship().with("2002").at(50, 400)], { wrecks: strands(3) });
    assert.deepEqual(fled.board.obstacles, []);
    const conceded = activation(spinner(), { blue: [ship().with("2002").at(50, 400)], wrecks: strands(3) });
    assert.deepEqual(conceded.red.concede().board.obstacles, []);
  });

  cardTest("tholia_one_opwebprize", "lays one web a round as a free action", (id) => {
    const game = activation(spinner("straight-1", id)).red.choose(`${id}:${WEB}`).red.pass();
    assert.deepEqual([spans(game).length, isOffered(game, "evade"), isOffered(game, WEB)], [2, true, false]);
  });
});
