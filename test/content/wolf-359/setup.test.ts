import assert from "node:assert/strict";
import { assertNear, basesIntersect, corners, distance, distanceToBase, seenFrom } from "../../geometry/oracle.ts";
import { assertFields, bystanders, logged } from "../../rules/support.ts";
import { ship, table } from "../../support/table.ts";

const setup = (options = {}) => table({ red: [ship()], blue: [ship()], phase: "setup", ...options });
const untilDeployment = (game) => game.skipUntil(() => game.board.obstacles.length === 6);
const put = (game, piece, x, y, heading = 0) =>
  game[["red", "blue"][game.prompt.seat]].answer({ piece, x, y, heading });
const extent = (points, axis) => [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis])));

describe("setting up", () => {
  it("puts the Cube at its printed place", () => {
    const [cube, ...others] = setup().board.npcs;
    const edges = ["x", "y"].flatMap((axis) => extent(corners(cube), axis));
    for (const [index, edge] of [579.4375, 711.2, 391.31875, 523.08125].entries()) assertNear(edges[index], edge, 1e-9);
    assert.deepEqual([cube.agility, others], [0, []]);
  });

  it("has six named wrecks, each a distinct convex outline of about 1 by 2.5 inches", () => {
    const { pieces } = setup().prompt;
    assert.deepEqual(
      pieces.map(({ name }) => /Buran|Melbourne|Kyushu|Princeton|Firebrand|Nebula/.exec(name)[0]),
      ["Buran", "Melbourne", "Kyushu", "Princeton", "Firebrand", "Nebula"],
    );
    assert.equal(new Set(pieces.map(({ shape }) => JSON.stringify(shape))).size, 6);
    const sizes = pieces.map(({ shape }) =>
      ["x", "y"].map((axis) => extent(shape, axis)).map(([least, most]) => most - least),
    );
    for (const [length, width] of sizes) {
      assertNear(length, 63.5, 3);
      assertNear(width, 25.4, 6);
    }
    const widths = sizes.map(([, width]) => width);
    assert.deepEqual([Math.min(...widths), Math.max(...widths)], [widths[1], widths[4]]);
    for (const { name, shape } of pieces) {
      for (const [index, point] of shape.entries()) {
        const heading = seenFrom({ ...point, heading: 0 }, shape.at(index - 1)).bearing;
        assert.ok(
          shape.every((other) => seenFrom({ ...point, heading }, other).left < 1e-9),
          `${name} is not convex`,
        );
      }
    }
  });

  for (const [turns, options] of [
    [[1, 0, 1, 0, 1, 0], { blue: [ship("Miranda Class")] }],
    [[0, 1, 0, 1, 0, 1], { lots: [0] }],
    [[1, 0, 1, 0, 1, 0], { lots: [1] }],
    [[2, 0, 1, 2, 0, 1], { blue: bystanders(2), green: [ship("Miranda Class")] }],
    [[3, 1, 0, 2, 3, 1], { green: [ship()], gold: [ship()], lots: [3, 1, 0] }],
  ] as const) {
    it(`places wrecks in turn ${turns.join("")}, by ${"lots" in options ? "lot" : "fleet total"}`, () => {
      const game = untilDeployment(setup(options));
      assert.deepEqual(logged(game, "wreckPlaced", "seat"), turns);
      assert.deepEqual(game.events("shipDeployed"), []);
    });
  }

  it("keeps a wreck on the table and more than 4 inches from the Cube and the others", () => {
    const game = setup();
    const [west, east] = extent(game.prompt.pieces[0].shape, "x");
    const closest = 579.4375 - 101.6 - east;
    assert.throws(() => put(game, "buran", closest, 457), /Wreck placement .* more than 4" from the Borg Cube/);
    assert.throws(() => put(game, "buran", -west - 0.1, 457), /inside the table/);
    put(game, "buran", closest - 0.01, 457);
    const { outline } = game.board.obstacles[0];
    assertNear(Math.min(...outline.map((point) => distanceToBase(game.board.npcs[0], point))), 101.61, 0.002);
    assert.throws(() => put(game, "kyushu", closest - 20, 570), /more than 4" from U.S.S. Buran/);
    assert.throws(() => put(game, "buran", 200, 200), /does not let you place/);
  });

  it("allows a wreck at any angle in the starting area, where ships must then avoid it", () => {
    const game = setup();
    const { shape } = game.prompt.pieces.find(({ id }) => id === "kyushu");
    const pose = { x: 50, y: 100, heading: 73 };
    put(game, "kyushu", pose.x, pose.y, pose.heading);
    for (const [index, point] of game.board.obstacles[0].outline.entries()) {
      const { forward, left } = seenFrom(pose, point);
      assertNear(distance({ x: forward, y: left }, shape[index]), 0, 0.001);
    }
    assert.throws(() => put(untilDeployment(game), "red-1", 50, 100), /overlap U.S.S. Kyushu/);
  });

  it("deploys the whole base within 4 inches of the west edge, facing any way and overlapping nothing", () => {
    const game = untilDeployment(setup());
    assert.throws(() => put(game, "red-1", 81.7, 100), /Deployment .* inside the starting area/);
    assert.throws(() => put(game, "red-1", 81.6, 100, 45), /inside the starting area/);
    assert.throws(() => put(game, "blue-1", 50, 100), /does not let you place/);
    put(game, "red-1", 81.6, 100, 180);
    assertFields(game.ship(), { status: "active", x: 81.6, y: 100, heading: 180 });
    assert.throws(() => put(game, "blue-1", 81.6, 139.9), /overlap Red 1/);
    put(game, "blue-1", 81.6, 140);
    assertFields(game.board, { round: 1, phase: "planning" });
  });

  it("deepens the area by one base, and only when no place is left", () => {
    const cubes = () => Array.from({ length: 6 }, () => ship("Borg Tactical Cube"));
    const game = untilDeployment(setup({ red: cubes(), blue: cubes() }));
    for (let placed = 0; placed < 11; placed++) {
      const [{ id, area }] = game.prompt.pieces;
      assert.equal(area.east, 101.6);
      put(game, id, 40, 40 + placed * 80);
    }
    assertNear(game.prompt.pieces[0].area.east, 181.6, 1e-9);
    const { ships } = game.finishRound().board;
    assert.ok(ships.slice(0, 11).every((other) => !basesIntersect(ships[11], other, -0.002)));
  });
});
