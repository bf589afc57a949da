import { quoted, type LaterCard, type Mention } from "./draft.ts";
import { nearestNames } from "./nearest.ts";

const LONGEST_NAME = 100;
const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

export function laterCardMessage(later: readonly LaterCard[]): string {
  // Where several later cards share the name, only what they have in common is certain.
  const agreed = (facts: readonly (string | undefined)[]): string[] =>
    new Set(facts).size === 1 && facts[0] ? [facts[0]] : [];
  const facts = [
    ...agreed(later.map(({ type }) => type.replaceAll(/[-_]/g, " "))),
    ...agreed(later.map(({ released }) => released)),
  ];
  const details = facts.length > 0 ? ` (${facts.join(", ")})` : "";
  return `${later[0]?.name}${details} is a later card, released after this event.`;
}

export function unknownCardMessage({ text }: Mention): string {
  const name = text
    .slice(0, LONGEST_NAME)
    .replace(/(?:, id | [[(]| [-–—] | \d+$).*/, "")
    .replace(/^[a-z ]{3,13}: /i, "");
  const nearest = nearestNames(name).map((each) => `"${each}"`);
  return `No card matches ${quoted(text)}.${nearest.length > 0 ? ` Did you mean ${alternatives.format(nearest)}?` : ""}`;
}
