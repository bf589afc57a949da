import { type Damage, countFaces } from "../../../../shared/odds/dice.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import { damageOn, isInPlay, labelOf } from "../../../../shared/protocol/pieces.ts";
import { choose } from "../../../rules/ask.ts";
import { loseCards, tell } from "../../../rules/cards/card-changes.ts";
import { hasHit } from "../../../rules/combat/attack.ts";
import { convert } from "../../../rules/combat/dice-changes.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import { sufferOnShields, sufferPassingCritical } from "../../../rules/damage/damage.ts";
import { dealFaceDown, repairDamageCard } from "../../../rules/damage/deck.ts";
import { turnAllFaceDown } from "../../../rules/damage/repairs.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Harm, Initiation } from "../../../rules/timing/moments.ts";
import type { Aimed, Context, Source, Use } from "../../../rules/timing/source.ts";
import { disableShields } from "../../../rules/tokens.ts";
import { type Clause, choosing, does, eachTime, silently, watchesAll, when, worth } from "../vocabulary/clauses.ts";
import { isCloaked } from "../vocabulary/conditions.ts";
import { discardThis } from "../vocabulary/costs.ts";
import { type Part, action, card, combine, may, modifies, must } from "../vocabulary/declare.ts";
import { addEffect, effect, endsEffect, hasEffect } from "../vocabulary/effects.ts";
import { POINTS_PER_DAMAGE, drawsFire } from "../vocabulary/hints.ts";
import { POINTS_PER_CRITICAL } from "../vocabulary/repairs.ts";
import { cardsOn, isFriendWithin, thisCard } from "../vocabulary/ships.ts";
import { goesWithTokens } from "../vocabulary/tokens.ts";

function roomUnder(context: Context<unknown>, capacity: number): number {
  return capacity - thisCard(context).tokens;
}

/** The card's tokens count the damage cards beneath it. Once it is full, it is discarded with them. */
function storesDamage(capacity: number, take: (harm: Harm, room: number) => Damage): Clause<Harm> {
  const taken = (context: Context<Harm>): Damage => take(context.moment, roomUnder(context, capacity));
  return {
    when: (context) => hasHit(taken(context)),
    hint: () => POINTS_PER_DAMAGE,
    *resolve(use): Flow {
      const { game, ship, moment } = use;
      const armor = thisCard(use);
      const { hits, crits } = taken(use);
      moment.hits -= hits;
      moment.crits -= crits;
      armor.tokens += hits + crits;
      tell(game, ship, `puts ${hits + crits} damage under ${armor.name}`);
      if (armor.tokens === capacity) {
        yield* loseCards(game, ship, { cards: [armor], change: "discard", by: use, isCost: false });
        if (armor.state === "discarded") armor.tokens = 0;
      }
      for (let left = crits; left > 0 && isInPlay(ship); left--) yield* sufferPassingCritical(game, ship);
    },
  };
}

function asMuchAsFits({ hits, crits }: Damage, room: number): Damage {
  return { hits: Math.min(hits, room), crits: Math.min(crits, Math.max(0, room - hits)) };
}

function criticalsToHits(damage: Damage, most = Infinity): void {
  const count = Math.min(damage.crits, most);
  damage.crits -= count;
  damage.hits += count;
}

function showsCriticals(ship: Ship, attack: Attack): boolean {
  return attack.defender === ship && attack.pool === "attackDice" && countFaces(attack.attackDice, "crit") > 0;
}

function attackBehind({ moment }: Initiation): Attack | undefined {
  return moment instanceof Object && "attackDice" in moment ? (moment as Attack) : undefined;
}

/** It comes before the attacker's own changes, and again after any reroll that the defending side forces. */
const turnsAsideCriticals: Part = combine(
  must(
    "opposeAttackDice",
    when(({ ship, moment }) => showsCriticals(ship, moment)),
    worth(POINTS_PER_CRITICAL),
    does((use) => convert(use, "crit", "hit")),
  ),
  must(
    "resolved",
    watchesAll,
    when(({ ship, subject, moment }) => {
      const attack = attackBehind(moment);
      return attack !== undefined && subject !== attack.attacker && showsCriticals(ship, attack);
    }),
    does((use) => convert({ ...use, moment: use.moment.moment as Attack }, "crit", "hit")),
  ),
);

const GENERATOR = "ablative_generator_71280";

function hasGenerator(ship: Ship): boolean {
  return cardsOn(ship, "tech").some(({ id }) => id === GENERATOR);
}

const generatorToken = effect(
  "ablativeGenerator",
  "Ablative Generator on",
  modifies("mayCloak", () => false, { overrides: true }),
  modifies("mayRaiseShields", () => false, { overrides: true }),
  must(
    "sufferDamage",
    silently,
    does(({ moment }) => criticalsToHits(moment)),
  ),
  must(
    "endPhase",
    silently,
    when(({ ship }) => !hasGenerator(ship)),
    endsEffect,
  ),
  goesWithTokens,
);

function isGeneratorOn({ ship }: Context<unknown>): boolean {
  return hasEffect(ship, generatorToken);
}

function switchOff({ game, ship }: Context<unknown>): void {
  ship.effects = ship.effects.filter(({ id }) => id !== generatorToken.id);
  tell(game, ship, "switches the Ablative Generator off");
}

function switchOn({ game, ship }: Context<unknown>): void {
  disableShields(ship);
  ship.cloak = "none";
  addEffect(game, ship, generatorToken, { lasting: true });
}

const GENERATOR_CAPACITY = 5;

function* pickDamageToTake(context: Aimed<Harm>): Flow<number> {
  const { ship, subject, moment } = context;
  const most = Math.min(ship.shields, moment.hits + moment.crits);
  const options = Array.from({ length: most }, (_, kept) => ({ id: `${most - kept}`, label: `Take ${most - kept}` }));
  const text = `${labelOf(ship)}: take how much of the damage to ${labelOf(subject)}?`;
  return Number(yield* choose({ seat: ship.seat, topic: "detail", ship: ship.id, text, options }));
}

/** Criticals go first, since a shield makes nothing of them. */
function* takeDamageOver({ game, ship, moment, choice }: Use<Harm, number>): Flow {
  const count = Math.min(choice, ship.shields);
  const crits = Math.min(count, moment.crits);
  moment.crits -= crits;
  moment.hits -= count - crits;
  yield* sufferOnShields(game, ship, { ...moment, hits: count - crits, crits });
}

export const armorCards: readonly Source[] = [
  // U.S.S. Defiant
  card("1030", turnsAsideCriticals),
  // Borg Ablative Hull Armor
  card(
    "borg_ablative_hull_armor_71283",
    turnsAsideCriticals,
    must("hullDamage", silently, storesDamage(4, asMuchAsFits)),
  ),
  // Reinforced Structural Integrity
  card(
    "reinforced_structural_integrity_71509",
    must(
      "hullDamage",
      silently,
      storesDamage(3, ({ hits }, room) => ({ hits: Math.min(hits, room, 1), crits: 0 })),
    ),
  ),
  // Ablative Generator
  card(
    GENERATOR,
    generatorToken,
    action(
      worth((context) => {
        const gain = (roomUnder(context, GENERATOR_CAPACITY) - context.ship.shields / 2) * POINTS_PER_DAMAGE;
        // Crew who borrow the action store no damage.
        const isOwn = thisCard(context).type === "tech";
        return isOwn && !isGeneratorOn(context) && drawsFire(context) ? gain : -1;
      }),
      does((use) => (isGeneratorOn(use) ? switchOff(use) : switchOn(use))),
    ),
    must(
      "hullDamage",
      silently,
      when(isGeneratorOn),
      storesDamage(GENERATOR_CAPACITY, asMuchAsFits),
      does((use) => {
        if (!use.ship.cards.includes(thisCard(use)) || thisCard(use).state === "discarded") switchOff(use);
      }),
    ),
  ),
  // Polarized Hull Plating
  card(
    "3077",
    must(
      "hitTaken",
      when(({ moment }) => moment.damage.crits > 0),
      worth(POINTS_PER_CRITICAL),
      does(({ moment }) => criticalsToHits(moment.damage, 1)),
    ),
  ),
  // Interphase Generator
  card(
    "3040",
    may(
      "hitTaken",
      when(isCloaked),
      when(({ moment }) => moment.damage.hits > 1 || moment.damage.crits > 0),
      discardThis,
      worth(({ moment }) => (moment.damage.hits + moment.damage.crits - 1) * POINTS_PER_DAMAGE),
      does(({ moment }) => {
        moment.damage = { hits: 1, crits: 0 };
      }),
    ),
  ),
  // Kraxon
  card(
    "1019",
    may(
      "sufferDamage",
      watchesAll,
      eachTime,
      when(
        (context) =>
          context.ship.shields > 0 && hasHit(context.moment) && isFriendWithin(context, context.subject, [1, 1]),
      ),
      worth(({ subject, moment }) => (moment.hits + moment.crits > (subject as Ship).shields ? 1 : -0.1)),
      choosing(pickDamageToTake, takeDamageOver),
    ),
  ),
  // Cheat Death
  card(
    "3025",
    may(
      "destructionDue",
      when(({ moment }) => !moment.prevented),
      discardThis,
      worth(5),
      does(({ game, ship, moment }) => {
        if (!isInPlay(ship)) return;
        moment.prevented = true;
        turnAllFaceDown(game, ship);
        while (damageOn(ship) >= ship.hull) repairDamageCard(game, ship);
        while (damageOn(ship) < ship.hull - 1) dealFaceDown(game, ship);
        tell(game, ship, "survives with 1 hull left");
      }),
    ),
  ),
].flat();
