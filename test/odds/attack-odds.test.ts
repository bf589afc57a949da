import assert from "node:assert/strict";
import { chanceOf, expectation, expectedDamage, expectedPoints } from "../../shared/odds/attack-odds.ts";
import { afterEvades, pointsFor } from "../../shared/odds/dice.ts";
import { assertNear } from "../geometry/oracle.ts";
import { attacking, bystanders } from "../rules/support.ts";
import { ship, table } from "../support/table.ts";

const ROUNDING = 0.0000501;
const ATTACK_DIE = { hit: 3 / 8, crit: 1 / 8, battleStations: 2 / 8, blank: 2 / 8 };
const DEFENSE_DIE = { evade: 3 / 8, battleStations: 2 / 8, blank: 3 / 8 };

const COLUMNS = {
  "with no token": {},
  "with Battle Stations": { battleStations: true },
  "with a lock": { lock: true },
  "with both tokens": { battleStations: true, lock: true },
  "against one defense die": { defenseDice: 1 },
};

/** The mean score of 1 to 7 dice, for each column. */
const SCORES = [
  [0.625, 0.875, 0.9375, 1.0938, 0.3906],
  [1.2344, 1.7344, 1.8398, 2.1631, 0.9062],
  [1.8301, 2.5801, 2.7136, 3.2118, 1.4668],
  [2.4138, 3.4138, 3.5642, 4.2432, 2.0388],
  [2.9871, 4.2371, 4.3959, 5.2599, 2.6092],
  [3.5512, 5.0512, 5.2123, 6.2642, 3.1733],
  [4.1073, 5.8573, 6.0162, 7.2581, 3.7301],
];

/** The mean uncancelled results of the Cube's dice against 0 to 7 defense dice. */
const CUBE_DAMAGE = {
  5: [2.5, 2.1367, 1.7954, 1.4843, 1.2086, 0.9703, 0.7689, 0.602],
  6: [3, 2.6309, 2.2749, 1.9395, 1.631, 1.3534, 1.109, 0.8981],
  7: [3.5, 3.1279, 2.7635, 2.4126, 2.0809, 1.7734, 1.4937, 1.244],
  8: [4, 3.6265, 3.2573, 2.8967, 2.5493, 2.2199, 1.9126, 1.6307],
  9: [4.5, 4.1257, 3.7539, 3.3874, 3.0297, 2.6849, 2.3569, 2.0493],
  10: [5, 4.6254, 4.2521, 3.882, 3.5177, 3.1623, 2.8192, 2.4921],
  11: [5.5, 5.1252, 4.7511, 4.3789, 4.0104, 3.6479, 3.2943, 2.9526],
  12: [6, 5.6251, 5.2506, 4.8772, 4.5061, 4.139, 3.778, 3.4258],
  13: [6.5, 6.125, 5.7503, 5.3762, 5.0035, 4.6334, 4.2675, 3.9078],
};

/** The exact mean of `value` over every distinct roll of `count` dice. */
function meanOver(die, count, value) {
  let rolls = new Map([["", 1]]);
  for (let thrown = 0; thrown < count; thrown++) {
    const longer = new Map();
    for (const [faces, chance] of rolls) {
      for (const face of Object.keys(die)) {
        const key = [...faces.split(" "), face].sort().join(" ").trim();
        longer.set(key, (longer.get(key) ?? 0) + chance * die[face]);
      }
    }
    rolls = longer;
  }
  return [...rolls].reduce((mean, [faces, chance]) => mean + chance * value(faces.split(" ").filter(Boolean)), 0);
}

function scoreInPlay(weapon, { battleStations = false, lock = false, defenseDice = 0 }) {
  const tokens = { weapon, battleStations: Number(battleStations), lock: lock ? "cube" : "" };
  const attacker = ship()
    .facingCube({ range: 2 + defenseDice })
    .having(tokens);
  const scoring = ["hit", "crit", ...(battleStations ? ["battleStations"] : [])];
  return meanOver(ATTACK_DIE, weapon, (faces) => {
    const misses = lock ? faces.flatMap((face, index) => (scoring.includes(face) ? [] : [index])) : [];
    return meanOver(ATTACK_DIE, misses.length, (rerolls) =>
      meanOver(DEFENSE_DIE, defenseDice, (defense) => {
        const game = attacking(attacker, [...faces, ...rerolls, ...defense]);
        if (misses.length > 0) game.red.choose("spendLock").red.answer(misses);
        if (game.red.options.includes("spendBattleStations")) game.red.choose("spendBattleStations");
        if (game.red.options.includes("spendLock")) game.red.pass();
        return game.events("cubeDamaged").find(({ cause }) => cause === "attack")?.points ?? 0;
      }),
    );
  });
}

describe("dice odds", () => {
  it("has the printed faces on each die", () => {
    for (const [face, chance] of Object.entries(ATTACK_DIE)) assert.equal(chanceOf("attack", face), chance);
    for (const [face, chance] of Object.entries(DEFENSE_DIE)) assert.equal(chanceOf("defense", face), chance);
  });

  it("gives the published figures for one die", () => {
    const damage = Object.values(COLUMNS).map((column) => expectedDamage({ attackDice: 1, defenseDice: 0, ...column }));
    assert.deepEqual(damage, [0.5, 0.75, 0.75, 0.9375, 0.3125]);
    assert.equal(chanceOf("defense", "evade") + chanceOf("defense", "battleStations"), 0.625);
    assert.equal(
      expectation({ attackDice: 1, defenseDice: 1 }, ({ hits, crits }) => Number(hits + crits > 0)),
      0.3125,
    );
  });

  it("gives the expected damage of every Cube attack", () => {
    for (const [dice, row] of Object.entries(CUBE_DAMAGE)) {
      for (const [defenseDice, mean] of row.entries()) {
        assertNear(expectedDamage({ attackDice: Number(dice), defenseDice }), mean, ROUNDING);
      }
    }
  });

  it("scores 2 Hits and 2 Criticals as 4 against 1 Evade, and as 2 against 3", () => {
    assert.deepEqual(
      [1, 3, 9].map((evades) => pointsFor(afterEvades({ hits: 2, crits: 2 }, evades))),
      [4, 2, 0],
    );
  });

  it("ties a roll-off 76075 times in 262144", () => {
    const chance = chanceOf("attack", "battleStations");
    const die = { yes: chance, no: 1 - chance };
    const tie = meanOver(die, 5, (red) => meanOver(die, 5, (blue) => Number(red.join() === blue.join())));
    assert.equal(tie, 76075 / 262144);
  });

  for (const [index, [name, column]] of Object.entries(COLUMNS).entries()) {
    it(`gives the expected score of 1 to 7 dice ${name}`, () => {
      for (const [row, scores] of SCORES.entries()) {
        assertNear(expectedPoints({ attackDice: row + 1, defenseDice: 0, ...column }), scores[index], ROUNDING);
      }
    });

    it(`matches real attacks ${name}, over every roll of 1 to 4 dice`, () => {
      for (const dice of [1, 2, 3, 4]) assertNear(scoreInPlay(dice, column), SCORES[dice - 1][index], ROUNDING);
    });
  }

  for (const { ships, range, dice, agility } of [
    { ships: 5, range: 2, dice: 5, agility: 2 },
    { ships: 4, range: 1, dice: 7, agility: 1 },
    { ships: 2, range: 2, dice: 10, agility: 0 },
  ]) {
    it(`matches the Cube's real ${dice} dice against ${agility}, over every roll`, () => {
      const fleets = { red: [ship().facingCube({ range }).having({ agility })], blue: bystanders(ships - 1) };
      const mean = meanOver(ATTACK_DIE, dice, (attack) =>
        meanOver(DEFENSE_DIE, agility, (defense) => {
          const game = table({ ...fleets, phase: "volley", rolls: [...attack, ...defense] });
          const [{ hits, crits }] = game.events("attackResolved");
          return hits + crits;
        }),
      );
      assertNear(mean, CUBE_DAMAGE[dice][agility], ROUNDING);
    });
  }
});
