import assert from "node:assert/strict";
import { TABLE, square } from "../../shared/geometry/base.ts";
import { echoPose, longestSlide } from "../../shared/geometry/echo.ts";
import { findPlace, placementProblem } from "../../shared/geometry/placement.ts";
import { assertNear, base, basesIntersect, corners, forRandomCases, gap, seenFrom } from "./oracle.ts";

function placement(size, others, spacing = 0, area = TABLE) {
  const avoid = others.map((other) => ({ name: "the other", outline: corners(other) }));
  return { shape: square(size), area, areaName: "the area", gap: spacing, avoid };
}

function isLegal(piece, others, spacing, { west, east, south, north }) {
  return (
    corners(piece, -0.002).every(({ x, y }) => x >= west && x <= east && y >= south && y <= north) &&
    others.every((other) => !basesIntersect(piece, other, -0.002) && (spacing === 0 || gap(piece, other) > spacing))
  );
}

describe("placement", () => {
  it("allows exactly the poses that are inside the area and clear of everything", () => {
    forRandomCases(1000, ({ baseNear, pick }) => {
      const [piece, ...others] = [0, 1, 2].map(() => baseNear({ x: 200, y: 720 }, 200));
      const spacing = pick([0, 101.6]);
      const expected = isLegal(piece, others, spacing, TABLE);
      assert.equal(placementProblem(placement(piece.size, others, spacing), piece) === undefined, expected);
      return expected;
    });
  });

  it("wants more than the gap, not just the gap, and says what is wrong", () => {
    const problemAt = (x, spacing) => placementProblem(placement(40, [base(100, 100)], spacing), base(x, 100));
    assert.equal(problemAt(241.61, 101.6), undefined);
    assert.equal(problemAt(140, 0), undefined);
    assert.match(problemAt(241.6, 101.6), /more than 4" from the other/);
    assert.match(problemAt(139, 0), /overlap the other/);
    assert.match(problemAt(19, 0), /inside the area/);
  });

  it("suggests only legal places, and gives up only when a finer search would", () => {
    const area = { west: 0, east: 101.6, south: 0, north: 120 };
    forRandomCases(40, ({ baseNear }) => {
      const others = [baseNear({ x: 50, y: 60 }, 50)];
      const pose = findPlace(placement(40, others, 0, area), 60);
      if (pose) assert.ok(isLegal({ ...pose, size: 40 }, others, 0, area));
      for (let x = 22; !pose && x < 80; x += 7) {
        for (let y = 22; y < 98; y += 7) assert.ok(!isLegal(base(x, y, 0, 44), others, 0, area));
      }
      return pose !== undefined;
    });
  });
});

describe("sensor echo", () => {
  it("goes 80 or 120 mm sideways and up to 20 mm forward or back, keeping its heading", () => {
    assert.deepEqual([longestSlide(base(0, 0)), longestSlide(base(0, 0, 0, 80))], [20, 60]);
    forRandomCases(200, ({ between, pick }) => {
      const start = base(450, 450, Math.floor(between(0, 360)));
      const echo = { side: pick(["left", "right"]), speed: pick([1, 2]), slide: between(-20, 20) };
      const end = echoPose(start, echo);
      const { forward, left } = seenFrom(start, end);
      assertNear(echo.side === "left" ? left : -left, echo.speed === 1 ? 80 : 120, 0.001);
      assertNear(forward, echo.slide, 0.001);
      assert.equal(end.heading, start.heading);
      return echo.side === "left";
    });
  });
});
