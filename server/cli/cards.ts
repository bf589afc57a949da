import type { Command } from "commander";
import { CARDS } from "../../shared/catalog/cards.ts";
import { displayName, factionName, typeName } from "../../shared/catalog/describe.ts";
import type { CardStatus } from "../../shared/catalog/status.ts";
import type { Card } from "../../shared/catalog/types.ts";

function asJson(card: Card, status: CardStatus): object {
  const { id, name, type, factions, cost, unique } = card;
  return { id, name, status, type, factions, cost, unique };
}

function asRow(card: Card, status: CardStatus): string {
  return [
    displayName(card).padEnd(39),
    typeName(card.type).padEnd(13),
    card.factions.map(factionName).join("/").padEnd(18),
    `${card.cost} SP`.padStart(5),
    status.padEnd(11),
    card.id,
  ].join("  ");
}

export function register(program: Command): void {
  program
    .command("cards")
    .description("List the card pool, with how far each card's ability is played.")
    .option("--json", "print one JSON value")
    .action(async ({ json }: { json?: true }) => {
      const { statusOf } = await import("../content/cards/index.ts");
      const rows = CARDS.map((card) => (json ? asJson : asRow)(card, statusOf(card)));
      console.log(json ? JSON.stringify(rows) : (rows as string[]).join("\n"));
    });
}
