import { Option, type Command } from "commander";
import { displayName } from "../../shared/catalog/describe.ts";
import { BOOSTER_IDS, type BoosterId } from "../../shared/catalog/sets.ts";
import { checkFleet, type Verdict } from "../../shared/fleet/check.ts";
import { exportLink, exportSpaceDock, exportText } from "../../shared/fleet/export.ts";
import type { Fleet } from "../../shared/fleet/fleet.ts";
import { FORMAT_NAMES, formatChoiceSchema, PRICE_LISTS, resolveFormat } from "../../shared/fleet/formats.ts";
import type { Format, PriceList } from "../../shared/fleet/formats.ts";

import { nameKey } from "../../shared/fleet/import/name-key.ts";
import { explainPrice, type PricedCard } from "../../shared/fleet/ship-price.ts";
import { collect } from "./options.ts";
import type { Squad } from "./read-fleet.ts";
import { UsageError } from "./usage-error.ts";

const FIGURES = {
  limit: ["--limit", "the most the fleet may cost, not counting a booster ship"],
  boosterLimit: ["--booster-limit", "the most the booster ship may cost"],
  minShips: ["--min-ships", "the fewest ships allowed"],
  shipCap: ["--ship-cap", 'the most one ship may cost with everything aboard, or "none"'],
  largeShipCost: ["--large-ship-cost", "the cost from which a ship may pass the cap"],
  largeShipUpgrades: ["--large-ship-upgrades", "what such a ship may carry besides its captain and admiral"],
  orders: ["--orders", "1 allows an Admiral's Order"],
  rerollToken: ["--reroll-token", "1 allows the Reroll token"],
} as const;

interface Options extends Partial<Record<keyof typeof FIGURES, string>> {
  readonly format: string;
  readonly prices?: PriceList;
  readonly booster?: BoosterId;
  readonly squad?: string;
  readonly choose?: readonly string[];
  readonly export?: "text" | "spacedock" | "link";
  readonly origin?: string;
  readonly json?: true;
}

function formatFrom(options: Options): Format {
  const name = FORMAT_NAMES.find((each) => nameKey(each) === nameKey(options.format));
  if (!name)
    throw new UsageError(`There is no format "${options.format}". The formats are ${FORMAT_NAMES.join(", ")}.`);
  let format = resolveFormat({ name, prices: options.prices });
  for (const [key, [flag]] of Object.entries(FIGURES)) {
    const text = options[key as keyof typeof FIGURES];
    if (text === undefined) continue;
    const parsed = formatChoiceSchema.safeParse({ [key]: text === "none" ? null : Number(text.trim() || NaN) });
    if (!parsed.success) throw new UsageError(`${flag} cannot be "${text}". ${parsed.error.issues[0]?.message}.`);
    format = { ...format, ...parsed.data };
  }
  if (options.booster && format.boosterLimit === 0) throw new UsageError("--booster needs --format collective.");
  return format;
}

function answersFrom(choices: readonly string[] = []): Record<string, string> {
  const pairs = choices.map((choice) => {
    const [, line, id] = /^([\d.]+)=(.+)$/.exec(choice) ?? [];
    if (!line || !id) throw new UsageError(`--choose takes a line and a card id, as in 4=3002, not "${choice}".`);
    return [line, id] as const;
  });
  return Object.fromEntries(pairs);
}

function exported(fleet: Fleet, { export: form, origin }: Options, prices: PriceList): string {
  if (form === "text") return exportText(fleet, prices).trimEnd();
  if (form === "spacedock") {
    if ((fleet.resources?.length ?? 0) > 1) throw new UsageError("A Space Dock file holds only one resource.");
    return exportSpaceDock(fleet, prices).trimEnd();
  }
  if (!origin || !URL.canParse("/fleets", origin))
    throw new UsageError("--export link needs --origin with the server's URL.");
  return exportLink(fleet, origin);
}

function asJson({ fleet, ...remarks }: Squad, verdict: Verdict): object {
  const item = ({ card, cost }: PricedCard): object => ({ id: card.id, name: card.name, cost });
  const { total, ships, resources, sideboard } = verdict.price;
  return {
    name: fleet.name,
    total,
    legal: verdict.legal,
    problems: verdict.problems.map(({ message }) => message),
    ships: ships.map(({ ship, cards, cost }) => ({ ...item(ship), cost, cards: cards.map(item) })),
    resources: resources.map(item),
    sideboard: sideboard.map(item),
    warnings: verdict.warnings,
    ...remarks,
  };
}

function row(label: string, cost: number, remark = ""): string {
  return `${label.padEnd(44)} ${String(cost).padStart(3)}  ${remark}`.trimEnd();
}

function cardRow(line: PricedCard, indent = ""): string {
  return row(indent + displayName(line.card), line.cost, line.adjustments.length > 0 ? explainPrice(line) : "");
}

function section(heading: string, items: readonly string[]): string[] {
  return items.length > 0 ? [heading, ...items.map((item) => `- ${item}`)] : [];
}

function asText({ fleet, notes, questions, differences }: Squad, verdict: Verdict): string {
  const { total, ships, resources, sideboard } = verdict.price;
  const indented = (cards: readonly PricedCard[]): string[] => cards.map((line) => cardRow(line, "  "));
  const problems = verdict.problems.map(({ message }) => message);
  const blocks = [
    [fleet.name],
    ...ships.map(({ ship, cards, cost }) => [cardRow(ship), ...indented(cards), row("  Ship total", cost)]),
    [...resources.map((line) => cardRow(line)), ...indented(sideboard)],
    [row("Fleet total", total)],
    section("Notes", notes),
    section("Open questions", questions),
    section("Where the file says otherwise", differences),
    section("Warnings", verdict.warnings),
    verdict.legal ? ["The fleet is legal."] : section("The fleet is not legal", problems),
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
}

async function run(path: string, options: Options): Promise<void> {
  const format = formatFrom(options);
  const { prices } = format;
  const { readSquad } = await import("./read-fleet.ts");
  const squad = await readSquad(path, { prices, squad: options.squad, answers: answersFrom(options.choose) });
  const verdict = checkFleet(squad.fleet, format, options.booster);
  if (options.export) {
    console.log(exported(squad.fleet, options, prices));
    const remarks = [...squad.questions, ...verdict.problems.map(({ message }) => message)];
    for (const remark of remarks) console.error(remark);
  } else console.log(options.json ? JSON.stringify(asJson(squad, verdict)) : asText(squad, verdict));
  process.exitCode = verdict.legal ? 0 : 1;
}

export function register(program: Command): void {
  const command = program
    .command("fleet")
    .description("Read a fleet, price it and check it. Exits 0 if it is legal and 1 if not.")
    .argument("<file>", 'a Space Dock or Utopia export, a link or a typed list; "-" for standard input')
    .option("--format <name>", FORMAT_NAMES.join(", "), "open")
    .addOption(new Option("--prices <list>", "the price list for generic ships").choices(PRICE_LISTS))
    .addOption(new Option("--booster <name>", "the booster that was dealt").choices(BOOSTER_IDS));
  for (const [flag, description] of Object.values(FIGURES)) command.option(`${flag} <n>`, description);
  command
    .option("--squad <name>", "the squad to read from a file of several, by name or number")
    .option("--choose <line=id>", "say which card a line means (repeatable)", collect)
    .addOption(
      new Option("--export <form>", "print the fleet in another form")
        .choices(["text", "spacedock", "link"])
        .conflicts("json"),
    )
    .option("--origin <url>", "the server that an exported link points to")
    .option("--json", "print one JSON value")
    .action(run);
}
