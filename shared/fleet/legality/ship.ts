import { displayName, typeName } from "../../catalog/describe.ts";
import { isSquadron } from "../../catalog/resources.ts";
import type { Card } from "../../catalog/types.ts";
import { ruleOf } from "../cards/index.ts";
import type { Condition } from "../cards/vocabulary.ts";
import type { Loadout } from "../loadout.ts";
import { overflows, slotsOf, type Overflow } from "../slots.ts";
import { broken, counted, listOf, namesOf, shipLabel, type Problem } from "./problem.ts";

function unmetNeeds(card: Card, loadout: Loadout): Condition[] {
  const unmet = (ruleOf(card).needs ?? []).filter(({ holds }) => !holds(loadout));
  if (unmet.length === 0) return unmet;
  const waived = loadout.cards.some((other) => ruleOf(other).waivesFactionNeedsOf?.(card));
  return waived ? unmet.filter(({ about }) => about !== "faction") : unmet;
}

export function overflowProblem(holder: string, { type, room, cards }: Overflow): Problem {
  const slots = counted(room, `${typeName(type)} slot`);
  return broken(cards, `${holder} has ${slots} but carries ${namesOf(cards)}: remove ${cards.length - room}.`);
}

function cardProblems(card: Card, loadout: Loadout, label: string): Problem[] {
  const needs = unmetNeeds(card, loadout).map(({ wording }) => wording);
  const problems: Problem[] = [];
  if (needs.length > 0)
    problems.push(broken([card], `${label} cannot take ${displayName(card)}, which needs ${listOf(needs)}.`));
  if (ruleOf(card).onePerShip && loadout.cards.filter((other) => other === card).length > 1) {
    problems.push(broken([card], `${label} may carry only one ${card.name}.`));
  }
  return problems;
}

/** Does a card aboard meet its own printed limits? Slots are another matter. */
export function meetsOwnLimits(card: Card, loadout: Loadout): boolean {
  return cardProblems(card, loadout, "").length === 0;
}

function problemsAboard(loadout: Loadout, label: string): Problem[] {
  const { ship, cards, captain } = loadout;
  if (isSquadron(ship)) {
    return cards.length > 0
      ? [broken(cards, `${label} is a squadron and takes no cards: remove ${namesOf(cards)}.`)]
      : [];
  }
  return [
    ...(captain ? [] : [{ kind: "incomplete", message: `${label} needs a captain; a generic one is free.` } as const]),
    ...overflows(cards, slotsOf(loadout)).map((overflow) => overflowProblem(label, overflow)),
    ...[...new Set(cards)].flatMap((card) => cardProblems(card, loadout, label)),
  ];
}

/** What is wrong with one ship, whatever the rest of the fleet and the format. */
export function shipProblems(loadout: Loadout, index: number): Problem[] {
  return problemsAboard(loadout, shipLabel(loadout.ship, index)).map((problem) => ({ ...problem, ship: index }));
}
