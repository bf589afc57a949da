import type { Command } from "commander";
import { CARDS } from "../../shared/catalog/cards.ts";
import { displayName, factionName, typeName } from "../../shared/catalog/describe.ts";
import { cardStatus } from "../../shared/catalog/status.ts";
import type { Card } from "../../shared/catalog/types.ts";

function asJson(card: Card): object {
  const { id, name, type, factions, cost, unique } = card;
  return { id, name, status: cardStatus(card), type, factions, cost, unique };
}

function asRow(card: Card): string {
  return [
    displayName(card).padEnd(39),
    typeName(card.type).padEnd(13),
    card.factions.map(factionName).join("/").padEnd(18),
    `${card.cost} SP`.padStart(5),
    cardStatus(card).padEnd(11),
    card.id,
  ].join("  ");
}

export function register(program: Command): void {
  program
    .command("cards")
    .description("List the card pool, with how far each card's ability is played.")
    .option("--json", "print one JSON value")
    .action(({ json }: { json?: true }) => {
      console.log(json ? JSON.stringify(CARDS.map(asJson)) : CARDS.map(asRow).join("\n"));
    });
}
