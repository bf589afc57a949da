import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cubeThreats, wedgeOf } from "../../client-stub/web/board/rulings.ts";
import { latestAttack } from "../../client-stub/web/match/attack-dice.ts";
import { luckOf, scoreByRound } from "../../client-stub/web/result/statistics.ts";
import { directionOf, outlineOf, place } from "../../shared/geometry/base.ts";
import { arcEdges, measureInArc } from "../../shared/geometry/measure.ts";
import { overlaps } from "../../shared/geometry/polygon.ts";
import { boardAfter } from "../../shared/protocol/replay.ts";
import { playUntil, testServer } from "../support/server.ts";

describe("what the page works out for itself", () => {
  it("draws an arc that agrees with the ruling 0.1 mm either side of each edge", () => {
    const cases = [
      fc.constantFrom(90, 180, "rear"),
      fc.integer({ min: 0, max: 359 }),
      fc.constantFrom(0, 1),
      fc.boolean(),
    ];
    const agrees = (arc, heading, edge, isInside) => {
      const ship = { x: 400, y: 400, heading, size: 40 };
      const bearing = heading + arcEdges(arc)[edge];
      const [along, outward] = [directionOf(bearing), directionOf(bearing + (edge === 0 ? -90 : 90))];
      const aside = 20 + (isInside ? -0.1 : 0.1);
      const target = {
        x: 400 + 150 * along.x + aside * outward.x,
        y: 400 + 150 * along.y + aside * outward.y,
        heading: bearing,
        size: 40,
      };
      assert.equal(overlaps(place(wedgeOf(arc), ship), outlineOf(target)), isInside);
      assert.equal(measureInArc(ship, arc, target) !== undefined, isInside);
    };
    return fc.assert(fc.property(...cases, agrees), { seed: 359 });
  });

  describe("over a whole match", () => {
    let events, frames;
    before(async () => {
      const server = await testServer();
      const { id, clients, players } = await server.match();
      await playUntil(players);
      ({ events, frames } = await clients[0].replay(id));
      await server.dispose();
    });

    it("foresees whom the Cube fires at, and which wreck takes its first shot", () => {
      const volleys = events.filter(({ type }) => type === "volleyDeclared");
      assert.ok(volleys.length > 0);
      for (const volley of volleys) {
        const threats = cubeThreats({
          ships: volley.ships.map((base) => ({ ...base, status: "active" })),
          obstacles: volley.wrecks.map(({ id, outline }) => ({ id, outline: outline.map(([x, y]) => ({ x, y })) })),
        });
        const expected = threats.filter(({ ship, isByLot }) => !isByLot || volley.targets.includes(ship.id));
        assert.deepEqual(expected.map(({ ship }) => ship.id).sort(), volley.targets.toSorted());
        const shot = events.slice(events.indexOf(volley)).find(({ type }) => type === "cubeFired");
        if (shot.ship === threats[0].ship.id) assert.equal(threats[0].blocker?.id, shot.wreck);
      }
    });

    it("leaves uncancelled exactly the dice that did damage", () => {
      const resolved = [...events.entries()].filter(([, { type }]) => type === "attackResolved");
      assert.ok(resolved.length > 0);
      for (const [index, { hits, crits }] of resolved) {
        const standing = latestAttack(events.slice(0, index + 1)).attackDice.filter(({ isCancelled }) => !isCancelled);
        assert.deepEqual(
          ["hit", "crit"].map((face) => standing.filter((die) => die.face === face).length),
          [hits, crits],
        );
      }
    });

    it("charts scores that end at the final ones, and counts every die that the Cube rolled", () => {
      const { round, sides } = boardAfter(frames);
      for (const [seat, { score }] of sides.entries()) assert.equal(scoreByRound(events, seat, round).at(-1), score);
      const dice = events.reduce((total, event) => total + (event.outcome === "rolled" ? event.dice : 0), 0);
      assert.deepEqual(
        [luckOf(events, null, "attack").dice, luckOf(events, null, "attack").expected],
        [dice, dice / 2],
      );
    });
  });
});
