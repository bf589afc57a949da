import { cardById } from "../../../../shared/catalog/cards.ts";
import { displayName } from "../../../../shared/catalog/describe.ts";
import type { Card } from "../../../../shared/catalog/types.ts";
import type { Moments, ValueName, WindowName } from "../../../rules/timing/moments.ts";
import type { AnyAbility, AnyModifier, Modifier, Reach, Source } from "../../../rules/timing/source.ts";
import { type Clause, all } from "./clauses.ts";

/** A piece of a card. Its abilities get their ids and names from the card. */
export type Part = Pick<Source, "abilities" | "modifiers" | "brings" | "tokens">;

function abilityPart<Window extends WindowName>(window: Window, clauses: readonly Clause<Moments[Window]>[]): Part {
  const { traits, pay, ...rest } = all(...clauses);
  const declared = { id: "", label: "", window, ...traits, ...rest, cost: { canPay: (): boolean => true, pay } };
  return { abilities: [declared as unknown as AnyAbility] };
}

/** An optional ability. */
export function may<Window extends WindowName>(window: Window, ...clauses: Clause<Moments[Window]>[]): Part {
  if (!clauses.some(({ hint }) => hint)) throw new Error(`An optional ability in "${window}" needs a hint for bots`);
  return abilityPart(window, clauses);
}

/** A compulsory ability. */
export function must<Window extends WindowName>(window: Window, ...clauses: Clause<Moments[Window]>[]): Part {
  return abilityPart(window, [{ traits: { frequency: "compulsory", isAnnounced: true } }, ...clauses]);
}

export function action(...clauses: Clause<Moments["action"]>[]): Part {
  return may("action", ...clauses);
}

export function modifies<Name extends ValueName>(
  value: Name,
  apply: Modifier<Name>["apply"],
  options: Reach & { overrides?: boolean } = {},
): Part {
  return { modifiers: [{ value, apply, ...options } as unknown as AnyModifier] };
}

export function startsWithTokens(tokens: number): Part {
  return { tokens };
}

export function combine(...parts: readonly Part[]): Part {
  return {
    abilities: parts.flatMap(({ abilities = [] }) => abilities),
    modifiers: parts.flatMap(({ modifiers = [] }) => modifiers),
    brings: parts.flatMap(({ brings = [] }) => brings),
    tokens: parts.find(({ tokens }) => tokens !== undefined)?.tokens,
  };
}

export function source(kind: Source["kind"], id: string, name: string, ...parts: readonly Part[]): Source {
  const { abilities = [], ...rest } = combine(...parts);
  const named = abilities.map((ability, index) => ({
    ...ability,
    id: index === 0 ? id : `${id}.${index + 1}`,
    label: ability.label ? `${name}: ${ability.label}` : name,
  }));
  return { id, kind, ...rest, abilities: named };
}

/** Only a Federation talent or a tech upgrade can be bought face down. */
function canHide({ type, factions }: Card): boolean {
  return type === "tech" || (type === "talent" && factions.includes("federation"));
}

/** The rules of a card, or of several cards that read alike. */
export function card(ids: string | readonly string[], ...parts: readonly Part[]): Source[] {
  return [ids].flat().map((id) => {
    const printed = cardById(id);
    const rules = source(printed.type === "resource" ? "fleetCards" : "cards", id, displayName(printed), ...parts);
    return canHide(printed) ? { ...rules, hidesAs: printed.type } : rules;
  });
}
