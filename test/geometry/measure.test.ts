import assert from "node:assert/strict";
import { arcEdges, isWithinRuler, measure, measureInArc, rangeBand } from "../../shared/geometry/measure.ts";
import { lineOfSight } from "../../shared/geometry/obstruction.ts";
import { CUBE } from "../../shared/protocol/cube.ts";
import { CUBE_WEST_FACE, wreck } from "../support/ship.ts";
import { along, assertNear, base, basesIntersect, corners, distance, distanceToBase, gap } from "./oracle.ts";
import { forRandomCases, intersects, onTable, pointsAround, rectangle, seenFrom } from "./oracle.ts";
import { shortestLine, turnBetween } from "./oracle.ts";

const ARCS = [
  { arc: 90, middle: 0, half: 45 },
  { arc: 180, middle: 0, half: 90 },
  { arc: "rear", middle: 180, half: 45 },
  { arc: 360, middle: 0, half: 180 },
];

describe("range", () => {
  it("gives a boundary to the nearer band, and Range 1 to touching bases", () => {
    assert.deepEqual([0, 100, 100.01, 200, 200.01, 300, 300.01].map(rangeBand), [1, 1, 2, 2, 3, 3, 4]);
    const rangeAt = (x) => measureInArc(base(0, 0), 90, base(x, 0))?.range;
    assert.deepEqual([40, 140, 140.01, 340, 340.01].map(rangeAt), [1, 1, 2, 3, undefined]);
  });

  it("is the shortest distance between bases", () => {
    forRandomCases(1000, ({ baseNear }) => {
      const [from, to] = [baseNear(CUBE, 50), baseNear(CUBE, 450)];
      if (basesIntersect(from, to)) return undefined;
      assertNear(measure(from, to).distance, gap(from, to), 1e-6);
      assert.equal(isWithinRuler(from, to), gap(from, to) <= 300);
      return gap(from, to) <= 300;
    });
  });
});

describe("arcs", () => {
  for (const { arc, middle, half } of ARCS) {
    it(`measures to the part of the target inside the ${arc} arc, as dense sampling does`, () => {
      forRandomCases(300, ({ baseNear }) => {
        const [from, to] = [baseNear(CUBE, 10), baseNear(CUBE, 380)];
        if (basesIntersect(from, to)) return undefined;
        const inArc = pointsAround(corners(to), 0.25).filter(
          (point) => Math.abs(turnBetween(middle, seenFrom(from, point).bearing)) <= half,
        );
        const nearest = Math.min(...inArc.map((point) => distanceToBase(from, point)));
        const measured = measureInArc(from, arc, to);
        if (nearest > 300.25) assert.equal(measured, undefined);
        if (nearest < 300) assertNear(measured?.distance, nearest, 0.25);
        return nearest < 300;
      });
    });

    if (arc === 360) continue;
    it(`rules on a target 0.1 mm either side of each drawn edge of the ${arc} arc`, () => {
      assert.deepEqual(arcEdges(arc), [middle - half, middle + half]);
      const from = base(450, 450, 33);
      for (const [edge, outward] of [
        [middle - half, -1],
        [middle + half, 1],
      ]) {
        const ray = { ...from, heading: from.heading + edge };
        const isInArc = (clearance) => {
          const { x, y } = onTable(ray, 150, outward * (20 * Math.SQRT2 + clearance));
          return measureInArc(from, arc, base(x, y, ray.heading + 45)) !== undefined;
        };
        assert.deepEqual([isInArc(-0.1), isInArc(0.1)], [true, false]);
      }
    });
  }
});

describe("obstruction", () => {
  const blockerOf = (from, to, wrecks) => lineOfSight(measure(from, to), wrecks).blocker?.id;
  const parallel = base(300, CUBE.y);
  /** Covers from `south` to `north` of the middle line. The shortest lines run from -20 to 20. */
  const over = (id, x, south, north) => wreck(id, x, CUBE.y + (south + north) / 2, 20, north - south);

  it("follows the one shortest line between skewed bases, from either end", () => {
    forRandomCases(600, ({ baseNear, between }) => {
      const [a, b] = [baseNear({ x: 200, y: 400 }, 60), baseNear({ x: 600, y: 400 }, 100)];
      const [from, to] = shortestLine(a, b);
      const outline = rectangle(baseNear(along(from, to, between(-0.2, 1.2)), 50), 63.5, 25.4);
      const expected = intersects([from, to, { x: to.x, y: to.y + 1e-4 }], outline);
      assert.equal(blockerOf(a, b, [{ id: "a", outline }]) === "a", expected);
      assert.equal(blockerOf(b, a, [{ id: "a", outline }]) === "a", expected);
      return expected;
    });
  });

  it("needs every line of a parallel band blocked, however the scene is turned or mirrored", () => {
    forRandomCases(400, ({ between, pick }) => {
      const offset = between(-80, 80);
      const spans = [0, 1].map(() => ({ middle: offset + between(-30, 30), width: between(10, 70) }));
      const [south, north] = [Math.max(offset - 20, -CUBE.size / 2), Math.min(offset + 20, CUBE.size / 2)];
      const lines = Array.from({ length: 2001 }, (_, line) => south + ((north - south) * line) / 2000);
      const expected = lines.every((y) => spans.some(({ middle, width }) => Math.abs(y - middle) < width / 2));

      const cube = { ...CUBE, heading: pick([0, 90, 45, between(0, 360)]) };
      for (const mirror of [1, -1]) {
        const at = (forward, left) => ({ ...onTable(cube, forward, mirror * left), heading: cube.heading });
        const ship = { ...at(-300, offset), heading: cube.heading + pick([0, 90, 180, 270]), size: 40 };
        const wrecks = spans.map(({ middle, width }, index) => ({
          id: "wreck",
          outline: rectangle(at(-150 - index * 60, middle), 20, width),
        }));
        assert.equal(blockerOf(ship, cube, wrecks) === "wreck", expected);
        assert.equal(blockerOf(cube, ship, wrecks) === "wreck", expected);
      }
      return expected;
    });
  });

  it("shows a line that is really clear when a wreck covers half of the band", () => {
    const { line, blocker } = lineOfSight(measure(parallel, CUBE), [over("a", 400, -30, 5)]);
    assert.equal(blocker, undefined);
    assert.ok(line.from.y > CUBE.y + 5 && line.from.y <= CUBE.y + 20);
    assertNear(distance(line.from, line.to), CUBE_WEST_FACE - 320, 1e-6);
  });

  it("names the wreck on the middle line that is nearest the attacker", () => {
    const wrecks = [over("west", 350, -30, 30), over("east", 450, -5, 30), over("offLine", 520, 5, 30)];
    assert.deepEqual([blockerOf(CUBE, parallel, wrecks), blockerOf(parallel, CUBE, wrecks)], ["east", "west"]);
  });

  it("ignores a wreck behind the attacker, and any wreck between touching bases", () => {
    assert.equal(blockerOf(parallel, CUBE, [over("a", 260, -30, 30)]), undefined);
    assert.equal(blockerOf(base(CUBE_WEST_FACE - 20, CUBE.y), CUBE, [over("a", CUBE_WEST_FACE, -30, 30)]), undefined);
  });
});
