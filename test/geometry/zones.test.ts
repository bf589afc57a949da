import assert from "node:assert/strict";
import * as fc from "fast-check";
import { outlineOf } from "../../shared/geometry/base.ts";
import { measure, measureInArc } from "../../shared/geometry/measure.ts";
import { overlaps } from "../../shared/geometry/polygon.ts";
import { arcZone, rangeZone } from "../../shared/geometry/zones.ts";

const coordinate = fc.integer({ min: 0, max: 300 });
const bases = fc.record({
  x: coordinate,
  y: coordinate,
  heading: fc.integer({ min: 0, max: 359 }),
  size: fc.constantFrom(40, 80),
});
const grown = (base, by) => ({ ...base, size: base.size + by });
const RUNS = { seed: 359, numRuns: 1000 };

/** A zone's sides stand for curves, so it need agree with the ruler only to within 1 mm. */
function assertAgrees(zone, target, isInRange) {
  if (overlaps(outlineOf(target), zone)) assert.ok(isInRange(grown(target, 2)));
  else assert.ok(!isInRange(grown(target, -2)));
}

describe("zones", () => {
  it("cover what the ruler finds within range", () => {
    const holds = (from, target, range) =>
      assertAgrees(rangeZone(from, range), target, (to) => measure(from, to).range <= range);
    return fc.assert(fc.property(bases, bases, fc.constantFrom(1, 2), holds), RUNS);
  });

  it("cover what it finds in an arc", () => {
    const holds = (from, target, arc, range) =>
      assertAgrees(arcZone(from, arc, range), target, (to) => measureInArc(from, arc, to)?.range <= range);
    return fc.assert(fc.property(bases, bases, fc.constantFrom(90, 180, "rear"), fc.constantFrom(1, 3), holds), RUNS);
  });
});
