import type { VNode } from "preact";
import { classOf } from "../../../../shared/catalog/classes.ts";
import { factionName, typeName } from "../../../../shared/catalog/describe.ts";
import { setsOf } from "../../../../shared/catalog/sets.ts";
import { whyInert } from "../../../../shared/catalog/status.ts";
import { summaryOf } from "../../../../shared/catalog/summaries/index.ts";
import type { BarAction, Card, FlagshipCard, ShipCard } from "../../../../shared/catalog/types.ts";
import { slotsGivenBy } from "../../../../shared/fleet/slots.ts";

const VALUES = ["weapon", "agility", "hull", "shields"] as const;

const ACTION_NAMES: Readonly<Record<BarAction, string>> = {
  evade: "Evade",
  scan: "Scan",
  battleStations: "Battle Stations",
  targetLock: "Target Lock",
  cloak: "Cloak",
  sensorEcho: "Sensor Echo",
  regenerate: "Regenerate",
};

function Values({ card }: { card: ShipCard | FlagshipCard }): VNode {
  const sign = card.type === "flagship" ? "+" : "";
  return (
    <span class="fleet-values">
      {VALUES.map((value) => (
        <span key={value} data-value={value}>
          <b>{sign + card[value]}</b> {value}{" "}
        </span>
      ))}
    </span>
  );
}

function printedFacts(card: Card): string {
  const slots = [...Map.groupBy(slotsGivenBy(card), (type) => type)].map(([type, { length }]) => `${length} ${type}`);
  const [set] = setsOf(card);
  return [
    card.type !== "resource" && `${card.factions.map(factionName).join("/")} ${typeName(card.type)}`,
    card.type === "ship" && card.unique && classOf(card).name,
    card.unique && card.type !== "resource" && "unique",
    "skill" in card && `skill ${card.type === "captain" ? "" : "+"}${card.skill}`,
    "dice" in card && card.dice && `${card.dice} dice`,
    "range" in card && card.range && `Range ${[...new Set([card.range[0], card.range.at(-1)])].join("-")}`,
    slots.length > 0 && `slots: ${slots.join(", ")}`,
    set && card.type !== "resource" && `from ${set.name}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Everything about a card but its name and price. It is all spans, so that it can sit in a button or a label. */
export function CardFacts({ card }: { card: Card }): VNode {
  const [summary, inert] = [summaryOf(card.id), whyInert(card)];
  return (
    <span class="fleet-facts">
      <span class="note">{printedFacts(card)}</span>
      {"hull" in card && <Values card={card} />}
      {"actions" in card && card.actions.length > 0 && (
        <span class="note">Actions: {card.actions.map((action) => ACTION_NAMES[action]).join(", ")}</span>
      )}
      {summary && <span>{summary}</span>}
      {inert && (
        <span class="warn">
          <span class="tag warn">Inert</span> {inert}
        </span>
      )}
    </span>
  );
}
