import assert from "node:assert/strict";
import { does, eachTime, watchesAll, when, worth } from "../../../server/content/cards/vocabulary/clauses.ts";
import { disableShields, disableThis, discardThis } from "../../../server/content/cards/vocabulary/costs.ts";
import { action, may, modifies } from "../../../server/content/cards/vocabulary/declare.ts";
import { offerAction } from "../../../server/content/cards/vocabulary/free-actions.ts";
import { aimAt, enemiesWithin, onTargetShip } from "../../../server/content/cards/vocabulary/ships.ts";
import { ownDice } from "../../../server/content/cards/vocabulary/standing-dice.ts";
import { removeShip } from "../../../server/rules/damage/damage.ts";
import { CREW, KIRK, OTHER_CREW, TALENT, THIRD_CREW, rulesWith } from "../../support/made-up-cards.ts";
import { ship, table } from "../../support/table.ts";

const gainsPower = does(({ ship: own }) => {
  own.auxiliaryPower += 5;
});
const respondsTo = (id, ...clauses) =>
  may(
    "initiated",
    worth(1),
    watchesAll,
    when(({ moment }) => moment.ability === id),
    ...clauses,
  );
const cancels = does(({ moment }) => {
  moment.cancelled = true;
});

/** Red's action step, with Blue close by. */
function actionStep(partsById, redCards, blueCards = []) {
  return table({
    rules: rulesWith(partsById),
    phase: "activation",
    red: [
      ship()
        .with(...redCards)
        .at(50, 100),
    ],
    blue: [
      ship()
        .with(...blueCards)
        .at(170, 200),
    ],
  }).skipUntil((prompt) => prompt.topic === "action" && prompt.seat === 0);
}

describe("every action: initiation, responses, results", () => {
  it("1. initiation picks the function, checks conditions, chooses a target and pays", () => {
    const strip = action(
      worth(1),
      disableThis,
      aimAt((context) => enemiesWithin(context, [1, 1])),
    );
    const barred = action(worth(1), disableShields(9));
    const game = actionStep(
      { [CREW]: [strip, barred, action(worth(1))], [OTHER_CREW]: respondsTo(CREW) },
      [CREW],
      [OTHER_CREW],
    );
    assert.deepEqual(
      game.red.options.filter((id) => id.startsWith(CREW)),
      [`${CREW}:blue-1`, `${CREW}.3`],
    );
    game.red.choose(`${CREW}:blue-1`);
    assert.equal(game.prompt.seat, 1);
    assert.equal(game.card(CREW).state, "disabled");
  });

  it("2. a response is offered only for the action that it names, and can itself be responded to", () => {
    const parts = {
      [CREW]: action(worth(1), gainsPower),
      [OTHER_CREW]: respondsTo(CREW, cancels),
      [THIRD_CREW]: respondsTo(OTHER_CREW, cancels),
    };
    const other = actionStep(parts, [CREW, THIRD_CREW], [OTHER_CREW]);
    other.red.choose("evade");
    assert.equal(other.prompt.kind, "plan");

    const game = actionStep(parts, [CREW, THIRD_CREW], [OTHER_CREW]);
    game.red.choose(CREW).blue.choose(`blue-1/${OTHER_CREW}`).red.choose(`red-1/${THIRD_CREW}`);
    assert.equal(game.ship().auxiliaryPower, 5);
  });

  it("3. results come last, and an action inside them has its own responses", () => {
    const grants = action(
      worth(1),
      does((use) => offerAction(use.game, use.ship, ["scan"])),
      gainsPower,
    );
    const game = actionStep({ [CREW]: grants, [OTHER_CREW]: respondsTo("scan") }, [CREW], [OTHER_CREW]);
    game.red.choose(CREW).red.choose("scan");
    assert.deepEqual([game.ship().scan, game.ship().auxiliaryPower, game.prompt.seat], [0, 0, 1]);
    game.blue.choose(`blue-1/${OTHER_CREW}`);
    assert.equal(game.ship().auxiliaryPower, 5);
  });

  it("4. a standing modifier applies unasked, and nothing responds to it", () => {
    const respondsToAll = may("initiated", worth(1), watchesAll, eachTime);
    const rules = rulesWith({ [CREW]: ownDice("attackDice", 1), [OTHER_CREW]: respondsToAll });
    const game = table({ rules, red: [ship().with(CREW).facingCube({ range: 2 })], blue: [ship().with(OTHER_CREW)] });
    game.red.attack();
    assert.deepEqual(game.diceRolled("attack"), [5]);
    assert.equal(game.prompt.kind, "plan");
  });

  it("5. a cancelled action has no results, and its costs stay paid", () => {
    const game = actionStep(
      { [CREW]: action(worth(1), discardThis, gainsPower), [OTHER_CREW]: respondsTo(CREW, cancels) },
      [CREW],
      [OTHER_CREW],
    );
    game.red.choose(CREW).blue.choose(`blue-1/${OTHER_CREW}`);
    assert.deepEqual([game.ship().auxiliaryPower, game.card(CREW).state, game.prompt.kind], [0, "discarded", "plan"]);
  });

  it("6. if a response removes the target, the action plays out without it", () => {
    const hitsTarget = onTargetShip((_, target) => {
      target.auxiliaryPower++;
    });
    const raid = action(
      worth(1),
      aimAt((context) => enemiesWithin(context, [1, 1])),
      hitsTarget,
      gainsPower,
    );
    const flees = respondsTo(
      CREW,
      does((use) => removeShip(use.game, use.ship, "fled")),
    );
    const game = actionStep({ [CREW]: raid, [OTHER_CREW]: flees }, [CREW], [OTHER_CREW]);
    game.red.choose(`${CREW}:blue-1`).blue.choose(`blue-1/${OTHER_CREW}`);
    assert.deepEqual([game.ship().auxiliaryPower, game.ship("blue-1").auxiliaryPower], [5, 0]);
  });

  it("7. conditions are checked once", () => {
    const needsShields = action(
      worth(1),
      when(({ ship: own }) => own.shields > 0),
      gainsPower,
    );
    const dropsShields = respondsTo(
      CREW,
      does(({ subject }) => {
        subject.shields = 0;
      }),
    );
    const game = actionStep({ [CREW]: needsShields, [OTHER_CREW]: dropsShields }, [CREW], [OTHER_CREW]);
    game.red.choose(CREW).blue.choose(`blue-1/${OTHER_CREW}`);
    assert.deepEqual([game.ship().shields, game.ship().auxiliaryPower], [0, 5]);
  });

  describe("8. winding back", () => {
    const costly = action(worth(1), discardThis, disableShields(2), gainsPower);
    const turnedUp = (standing) => {
      const game = actionStep({ [CREW]: costly, [TALENT]: [respondsTo(CREW), standing] }, [CREW], [KIRK, TALENT]);
      return game.red.choose(CREW).blue.choose(`blue-1/${TALENT}`);
    };

    it("undoes an action, costs and all, that a card turned face up in response makes illegal", () => {
      const forbids = modifies("mayAct", (allowed, { subject, ship: own }) => allowed && subject === own, {
        scope: "anyShip",
      });
      const game = turnedUp(forbids);
      const { auxiliaryPower, shields, turn } = game.ship();
      assert.deepEqual([auxiliaryPower, shields, game.card(CREW).state], [0, 3, "ready"]);
      assert.deepEqual([turn.used, turn.actions], [[], []]);
      assert.equal(game.card(TALENT, "blue-1").faceDown, false);
    });

    it("lets the action stand if it is legal all the same", () => {
      const game = turnedUp(ownDice("defenseDice", 1));
      assert.deepEqual([game.ship().auxiliaryPower, game.ship().shields, game.card(CREW).state], [5, 1, "discarded"]);
    });

    it("lets a player back out of their own initiation at no cost, until a die is rolled", () => {
      const game = table({ red: [ship().facingCube({ range: 2 }).having({ lock: "cube" })] });
      game.red.attack().red.choose("spendLock").red.answer([]);
      assert.deepEqual([game.ship().lock, game.red.options], ["cube", ["spendLock", "pass"]]);
      game.red.choose("spendLock").red.answer([0]);
      assert.deepEqual([game.ship().lock, game.prompt.kind], ["", "plan"]);
    });
  });
});
