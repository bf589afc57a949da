import assert from "node:assert/strict";
import { outlineOf } from "../../shared/geometry/base.ts";
import { maneuverById } from "../../shared/geometry/maneuver.ts";
import { fly, isOnTable, meetsObstacle } from "../../shared/geometry/movement.ts";
import { overlaps } from "../../shared/geometry/polygon.ts";
import { CUBE } from "../../shared/protocol/cube.ts";
import { CUBE_WEST_FACE, wreck } from "../support/ship.ts";
import { TEMPLATES, assertNear, base, baseOnPath, basesIntersect, bisect, corners } from "./oracle.ts";
import { distance, forRandomCases, gap, intersects, onPath, onTable, rectangle, turnBetween } from "./oracle.ts";

const MIDDLE = { x: 450, y: 450 };
const SPECIALS = ["come-about-3", "astern-1", "astern-2", "left-spin-1", "right-spin-3", "left-flank-1"];

function assertFlies(start, id, blockers, expected) {
  const { end } = fly(start, maneuverById(id), blockers);
  assertNear(distance(end, expected), 0, 0.003, JSON.stringify(end));
  assert.equal(end.heading, expected.heading);
}

function meets(start, id, outline, blockers = []) {
  const maneuver = maneuverById(id);
  return meetsObstacle(start, maneuver, fly(start, maneuver, blockers), outline);
}

function crowdAround(start, centre, { baseNear }, count) {
  const crowd = Array.from({ length: count }, () => baseNear(centre, 110));
  return crowd.filter((other) => !basesIntersect(start, other));
}

describe("overlap", () => {
  it("agrees with polygon-clipping", () => {
    forRandomCases(1000, ({ baseNear }) => {
      const [a, b] = [baseNear(MIDDLE, 70), baseNear(MIDDLE, 70)];
      const expected = basesIntersect(a, b);
      assert.equal(overlaps(outlineOf(a), outlineOf(b)), expected);
      return expected;
    });
  });

  it("treats contact as clear", () => {
    const overlapsAt = (x) => overlaps(outlineOf(base(0, 0)), outlineOf(base(x, 0)));
    assert.deepEqual([40, 39.9995, 39.99, 0].map(overlapsAt), [false, false, true, true]);
  });
});

describe("backing up", () => {
  it("stops at the furthest clear place along the template, for standard and large bases", () => {
    forRandomCases(200, (random) => {
      const template = random.pick(TEMPLATES);
      const start = base(450, 450, random.between(0, 360), random.pick([40, 80]));
      const whole = start.size + template.length;
      const crowd = crowdAround(start, baseOnPath(start, template, whole), random, 3);
      const isClear = (travel) => {
        const there = baseOnPath(start, template, travel);
        return !crowd.some((other) => basesIntersect(there, other, -0.001));
      };
      let travel = whole;
      while (!isClear(travel)) travel = Math.max(0, travel - 1);
      if (travel < whole) travel = bisect(travel, travel + 1, isClear);

      const expected = baseOnPath(start, template, travel);
      const { end, bumped, templateUsed } = fly(start, maneuverById(template.id), crowd);
      assertNear(distance(end, expected), 0, 0.05, template.id);
      assertNear(turnBetween(end.heading, expected.heading), 0, 0.05, template.id);
      assertNear(templateUsed, Math.max(0, travel - start.size), 0.05, template.id);
      assert.equal(bumped.length > 0, travel < whole);
      return travel < whole;
    });
  });

  it("leaves no overlap after any maneuver in a random crowd, and touches what it bumped", () => {
    forRandomCases(1500, (random) => {
      const start = base(450, 450, Math.round(random.between(0, 359)), random.pick([40, 80]));
      const maneuver = maneuverById(random.pick([...TEMPLATES.map(({ id }) => id), ...SPECIALS]));
      const crowd = crowdAround(start, fly(start, maneuver, []).end, random, 6);
      const { end, bumped } = fly(start, maneuver, crowd);
      assert.ok(!crowd.some((other) => basesIntersect(end, other, -0.002)));
      if (bumped.length > 0) assert.ok(bumped.some((other) => gap(end, other) < 0.01));
      return bumped.length > 0;
    });
  });

  it("passes over a ship that is only under the template", () => {
    assertFlies(base(100, 100), "straight-4", [base(200, 100)], base(300, 100));
  });

  it("backs off one ship, onto another, and off that too", () => {
    assertFlies(base(100, 100), "straight-4", [base(300, 100), base(230, 100)], base(190, 100));
  });

  it("finds a gap between two blocked stretches that is only just wide enough", () => {
    assertFlies(base(100, 100), "straight-4", [base(293.3, 100), base(213.2, 100)], base(253.3, 100));
    assertFlies(base(100, 100), "straight-4", [base(293.3, 100), base(213.4, 100)], base(173.4, 100));
  });

  it("stays exactly where it was when it starts touching", () => {
    const start = base(100, 100);
    assert.deepEqual(fly(start, maneuverById("straight-1"), [base(140, 100), base(200, 100)]).end, start);
  });

  it("drops a come about's reversal, keeps a spin's rotation, and goes forward again from astern", () => {
    assertFlies(base(100, 100), "come-about-3", [base(270, 100)], base(230, 100, 0));
    assertFlies(base(100, 100), "left-spin-2", [base(100, 230)], base(100, 190, 90));
    assertFlies(base(300, 100), "astern-2", [base(170, 100)], base(210, 100, 0));
  });

  it("clears the Cube with straight 4 only from 28.2375 mm or less, and never with straight 3", () => {
    const clears = (id, from) => fly(base(CUBE_WEST_FACE - from - 20, CUBE.y), maneuverById(id), [CUBE]).end.x > CUBE.x;
    assert.deepEqual(
      [0, 28.2375, 28.24].map((from) => clears("straight-4", from)),
      [true, true, false],
    );
    assert.equal(clears("straight-3", 0), false);
  });
});

describe("meeting an obstacle", () => {
  it("agrees with polygon-clipping on the template travelled and the final base", () => {
    forRandomCases(500, (random) => {
      const template = random.pick(TEMPLATES);
      const start = base(450, 450, random.between(0, 360), random.pick([40, 80]));
      const crowd = crowdAround(start, onPath(start, template, start.size + template.length), random, 1);
      const { end, templateUsed } = fly(start, maneuverById(template.id), crowd);
      const centreLine = Array.from({ length: 61 }, (_, step) =>
        onPath(start, template, start.size + (templateUsed * step) / 60),
      );
      const strip = [
        ...centreLine.map((pose) => onTable(pose, 0, -10)),
        ...centreLine.map((pose) => onTable(pose, 0, 10)).reverse(),
      ];
      const obstacle = rectangle(random.baseNear(random.pick(centreLine), 70), 63.5, 25.4);
      const expected = intersects(corners(end), obstacle) || (templateUsed > 0 && intersects(strip, obstacle));
      assert.equal(meets(start, template.id, obstacle, crowd), expected, template.id);
      return expected;
    });
  });

  it("counts the 20 mm template, but not what the base swept or where it began", () => {
    const meetsAt = (x, y) => meets(base(100, 100), "straight-4", wreck("a", x, y, 20, 20).outline);
    assert.deepEqual([meetsAt(200, 119.9), meetsAt(200, 120.1), meetsAt(100, 100)], [true, false, false]);
    assert.deepEqual([meetsAt(300, 129.9), meetsAt(300, 130.1)], [true, false]);
  });

  it("lays the template behind for astern, and to the side for a spin", () => {
    const meetsAt = (id, x, y) => meets(base(300, 300), id, wreck("a", x, y, 10, 10).outline);
    assert.deepEqual([meetsAt("astern-2", 250, 300), meetsAt("astern-2", 350, 300)], [true, false]);
    assert.deepEqual([meetsAt("left-spin-2", 300, 350), meetsAt("left-spin-2", 300, 250)], [true, false]);
  });

  it("ignores every position that a spinning ship never took", () => {
    for (const [x, y] of [
      [300, 300],
      [326, 300],
      [420, 300],
    ]) {
      assert.equal(meets(base(300, 300), "right-spin-2", wreck("a", x, y, 10, 10).outline), false);
    }
  });
});

describe("the table's edge", () => {
  it("may be touched but not crossed, on all four sides", () => {
    for (const [past, expected] of [
      [0, true],
      [0.01, false],
    ] as const) {
      for (const place of [20 - past, 894.4 + past]) {
        assert.deepEqual([isOnTable(base(place, 400)), isOnTable(base(400, place))], [expected, expected]);
      }
    }
    assert.equal(isOnTable(base(25, 400, 45)), false);
  });
});
