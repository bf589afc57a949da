import assert from "node:assert/strict";
import { roundPose } from "../../shared/geometry/base.ts";
import { maneuverById } from "../../shared/geometry/maneuver.ts";
import { endPose, poseAfter } from "../../shared/geometry/template.ts";
import { TEMPLATES, assertNear, base, baseOnPath, distance, seenFrom, turnBetween } from "./oracle.ts";

const STRAIGHTS = { 40: [80, 120, 160, 200, 240, 280], 80: [120, 160, 200, 240, 280, 320] };

/** The turn, then how far sideways and forward for a standard base and for a large one. */
const CURVES = {
  "bank-1": [45, 37.574, 90.711, 51.716, 124.853],
  "bank-2": [45, 52.218, 126.066, 66.36, 160.208],
  "bank-3": [45, 66.863, 161.421, 81.005, 195.563],
  "bank-4": [45, 81.508, 196.777, 95.65, 230.919],
  "turn-1": [90, 55, 55, 75, 75],
  "turn-2": [90, 82.5, 82.5, 102.5, 102.5],
  "turn-3": [90, 110, 110, 130, 130],
};

/** From a published table: sideways, forward and turn after 40, 60 and 80 mm of travel. */
const PARTIAL_MOVES = {
  "bank-1": [5.001, 39.365, 14.48, 12.098, 57.273, 28.766, 22.682, 73.51, 40.316],
  "bank-2": [3.077, 39.762, 8.851, 7.553, 58.814, 17.589, 14.87, 76.965, 26.327],
  "bank-3": [2.222, 39.876, 6.38, 5.503, 59.38, 12.718, 10.917, 78.403, 19.056],
  "turn-1": [11.43, 36.412, 34.856, 23.869, 46.961, 66.301, 40.398, 53.419, 85.465],
  "turn-2": [6.4, 38.948, 18.664, 15.114, 55.507, 36.845, 28.559, 68.52, 55.027],
  "turn-3": [4.445, 39.5, 12.842, 10.809, 57.799, 25.518, 21.034, 74.255, 38.194],
};

function assertMoved(start, end, [right, forward, rightTurn], millimetres, degrees) {
  const seen = seenFrom(start, end);
  assertNear(-seen.left, right, millimetres, "to the right");
  assertNear(seen.forward, forward, millimetres, "forward");
  assertNear(turnBetween(start.heading - rightTurn, end.heading), 0, degrees, "degrees off");
}

function assertEnds(id, size, expected) {
  for (const heading of [0, 90, 180, 270]) {
    const start = base(400, 400, heading, size);
    assertMoved(start, endPose(start, maneuverById(id)), expected, 0.001, 0.001);
  }
}

describe("templates", () => {
  for (const size of [40, 80]) {
    it(`carry a base of ${size} mm straight, about, astern and sideways`, () => {
      for (const [index, length] of STRAIGHTS[size].entries()) {
        const speed = index + 1;
        assertEnds(`straight-${speed}`, size, [0, length, 0]);
        if (speed <= 3) assertEnds(`astern-${speed}`, size, [0, -length, 0]);
        if (speed > 4) continue;
        assertEnds(`come-about-${speed}`, size, [0, length, 180]);
        assertEnds(`right-spin-${speed}`, size, [length, 0, 90]);
        assertEnds(`left-spin-${speed}`, size, [-length, 0, -90]);
      }
    });
  }

  for (const [curve, [turn, side, forward, largeSide, largeForward]] of Object.entries(CURVES)) {
    it(`end ${curve} at the published pose, either way and for either base`, () => {
      assertEnds(`right-${curve}`, 40, [side, forward, turn]);
      assertEnds(`left-${curve}`, 40, [-side, forward, -turn]);
      assertEnds(`right-${curve}`, 80, [largeSide, largeForward, turn]);
      assertEnds(`left-${curve}`, 80, [-largeSide, largeForward, -turn]);
    });
  }

  for (const [curve, figures] of Object.entries(PARTIAL_MOVES)) {
    it(`pass through the published partial poses of ${curve}`, () => {
      const start = base(400, 400, 90);
      for (const [index, travel] of [40, 60, 80].entries()) {
        const pose = poseAfter(start, maneuverById(`right-${curve}`), travel);
        assertMoved(start, pose, figures.slice(index * 3), 1, 0.5);
      }
    });
  }

  it("stay centred under both edges of the base all the way", () => {
    for (const template of TEMPLATES) {
      for (const size of [40, 80]) {
        const start = base(300, 500, 217.3, size);
        for (let travel = 0; travel < size + template.length; travel += 3.7) {
          const pose = poseAfter(start, maneuverById(template.id), travel);
          const expected = baseOnPath(start, template, travel);
          const where = `${template.id}, base ${size}, after ${travel}`;
          assertNear(distance(pose, expected), 0, 0.002, where);
          assertNear(turnBetween(pose.heading, expected.heading), 0, 0.002, where);
        }
      }
    }
  });

  it("round poses to values that survive JSON, with headings below 360", () => {
    assert.deepEqual(roundPose({ x: -0.0001, y: 1.23456, heading: -0.0001 }), { x: 0, y: 1.235, heading: 0 });
    assert.equal(roundPose({ x: 0, y: 0, heading: -450 }).heading, 270);
  });
});
