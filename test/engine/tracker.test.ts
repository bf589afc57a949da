import assert from "node:assert/strict";
import * as fc from "fast-check";
import { copy } from "../../server/engine/copy.ts";
import { Tracker } from "../../server/engine/tracker.ts";

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, "a", "b", null, undefined),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value"), { noNullPrototype: true }),
  ),
}));

describe("snapshots", () => {
  it("each stay equal to the data as it was, whatever it turns into", () => {
    const holds = (values) => {
      const tracker = new Tracker();
      const snapshots = values.map((each) => tracker.snapshot({ each }));
      assert.deepEqual(
        snapshots,
        values.map((each) => ({ each })),
      );
      assert.deepEqual(copy(values), values);
    };
    return fc.assert(fc.property(fc.array(value), holds), { seed: 359, numRuns: 3000 });
  });

  it("share what has not changed, and nothing with the live data", () => {
    const live = { ships: [{ cards: [1] }, { cards: [2] }] };
    const tracker = new Tracker<typeof live>();
    const before = tracker.snapshot(live);
    assert.equal(tracker.snapshot(live), before);
    live.ships[1].cards.push(3);
    const after = tracker.snapshot(live);
    assert.equal(after.ships[0], before.ships[0]);
    assert.deepEqual([before.ships[1], after.ships[1]], [{ cards: [2] }, { cards: [2, 3] }]);
  });
});
