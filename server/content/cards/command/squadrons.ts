import { required } from "../../../../shared/required.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import { destroyShip } from "../../../rules/damage/damage.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Harm } from "../../../rules/timing/moments.ts";
import type { CardAboard, Ship } from "../../../../shared/protocol/board.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { does, silently, when } from "../vocabulary/clauses.ts";
import { atRange } from "../vocabulary/conditions.ts";
import { type Part, card, may, modifies, must, startsWithTokens } from "../vocabulary/declare.ts";
import { rerolls } from "../vocabulary/dice.ts";
import { weapon } from "../vocabulary/weapons.ts";

type Stack = readonly { readonly weapon: number; readonly agility: number; readonly skill: number }[];

// From the top down. Only the top token's values are known: the others are assumed. Hull and shields never change.
const FEDERATION_STACK: Stack = [
  { weapon: 5, agility: 0, skill: 6 },
  { weapon: 4, agility: 1, skill: 5 },
  { weapon: 3, agility: 2, skill: 4 },
  { weapon: 2, agility: 3, skill: 3 },
];
const HIDEKI_STACK: Stack = [
  { weapon: 6, agility: 0, skill: 6 },
  { weapon: 5, agility: 1, skill: 5 },
  { weapon: 4, agility: 2, skill: 4 },
  { weapon: 3, agility: 3, skill: 3 },
];

const LONGEST_SHOT = 2;
const SKILL_WITHOUT_CAPTAIN = 1;

/** The resource holds the rules of the stack. The ship's card counts its tokens, and has its ability. */
function squadron(resourceId: string, shipId: string, stack: Stack, ability: Part): Source[] {
  const isThis = ({ ship }: Context<unknown>): boolean => ship.card === shipId;
  const counterOf = (ship: Ship): CardAboard => required(ship.cards[0], "ship card");
  const topOf = (ship: Ship): Stack[number] => required(stack.at(-counterOf(ship).tokens), "squadron token");

  function* loseToken({ game, ship, moment }: Context<Harm>): Flow {
    moment.hits = moment.crits = 0;
    const counter = counterOf(ship);
    if (counter.tokens === 1) return yield* destroyShip(game, ship, moment.cause);
    counter.tokens--;
    const { weapon: dice, agility } = topOf(ship);
    Object.assign(ship, { weapon: dice, agility, shields: ship.shieldValue, disabledShields: 0 });
    tell(game, ship, `loses a squadron token, and has ${counter.tokens} left`);
  }

  return [
    ...card(
      resourceId,
      modifies("skill", (skill, context) =>
        isThis(context) ? skill + topOf(context.ship).skill - SKILL_WITHOUT_CAPTAIN : skill,
      ),
      modifies(
        "weapons",
        (weapons, context) =>
          isThis(context)
            ? weapons.map((each) => ({ ...each, ranges: each.ranges.filter((range) => range <= LONGEST_SHOT) }))
            : weapons,
        { overrides: true },
      ),
      must(
        "hullDamage",
        silently,
        when(isThis),
        when(({ moment }) => moment.hits + moment.crits > 0),
        does(loseToken),
      ),
    ),
    ...card(shipId, startsWithTokens(stack.length), ability),
  ];
}

export const squadrons: readonly Source[] = [
  squadron(
    "federation_attack_fighters_op6participation",
    "federation_attack_fighter_op6prize",
    FEDERATION_STACK,
    may("modifyAttackDice", when(atRange(1)), rerolls({ most: 1 })),
  ),
  squadron(
    "hideki_class_attack_squadron_op5participation",
    "hideki_class_attack_fighter_op5prize",
    HIDEKI_STACK,
    weapon({ arc: "rear", dice: () => 2, ranges: [1, 2], isPrimary: true }),
  ),
].flat();
