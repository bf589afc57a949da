import type { VNode } from "preact";
import type { CardStatus } from "../../../shared/catalog/status.ts";
import { maneuverById } from "../../../shared/geometry/maneuver.ts";
import type { Board, CardAboard, Ship } from "../../../shared/protocol/board.ts";
import { damageCardFacts } from "../../../shared/protocol/damage-deck.ts";
import { damageOn, labelOf } from "../../../shared/protocol/pieces.ts";
import { ShipArt } from "../board/art/ships.tsx";
import { classOfCard, summaryOfCard } from "../board/catalog.ts";
import { callSignOf } from "../board/pieces.tsx";
import { count } from "../ui/words.ts";
import { shortName } from "./shown-match.ts";

const CARD_STATUS: Readonly<Record<CardStatus, string>> = {
  plain: "",
  automated: "",
  inert: "no effect here",
  unsupported: "unsupported",
};
const SHIP_STATUS: Readonly<Record<Ship["status"], string>> = {
  reserve: "Not deployed",
  active: "",
  destroyed: "Lost",
};
const CLOAKS: Readonly<Record<Ship["cloak"], string>> = { none: "", green: "Cloaked", red: "Cloaked, has fired" };

function tally(name: string, tokens: number): string {
  return tokens > 1 ? `${name} ×${tokens}` : tokens === 1 ? name : "";
}

function tokensOn(ship: Ship, board: Board): string[] {
  return [
    ship.maneuver && maneuverById(ship.maneuver).label,
    tally("Evade", ship.evade),
    tally("Scan", ship.scan),
    tally("Battle Stations", ship.battleStations),
    tally("Auxiliary power", ship.auxiliaryPower),
    CLOAKS[ship.cloak],
    ship.lock && `Lock: ${shortName(board, ship.lock)}`,
    ship.disabledShields > 0 ? `${count(ship.disabledShields, "shield")} down` : "",
  ];
}

function Tags({ tags, class: kind = "" }: { tags: readonly string[]; class?: string }): VNode {
  return (
    <>
      {tags.filter(Boolean).map((tag, index) => (
        <span key={index} class={`tag ${kind}`}>
          {tag}
        </span>
      ))}
    </>
  );
}

function Gauge({
  name,
  left,
  spent,
  reading,
}: {
  name: string;
  left: number;
  spent: number;
  reading: string | number;
}): VNode {
  return (
    <span class={`gauge gauge-${name.toLowerCase()}`}>
      {name} <b>{reading}</b>
      {Array.from({ length: left + spent }, (_, pip) => (
        <i key={pip} class={pip < left ? "full" : ""} />
      ))}
    </span>
  );
}

function CardLine({ card, isOpen }: { card: CardAboard; isOpen: boolean }): VNode {
  const summary = isOpen && card.status !== "plain" && summaryOfCard(card.id);
  return (
    <li class={`aboard ${card.state}`}>
      <span>{card.name}</span>
      <Tags tags={[card.state === "ready" ? "" : card.state, tally("Time", card.timeTokens)]} />
      <Tags tags={[CARD_STATUS[card.status]]} class="warn" />
      {summary && <p>{summary}</p>}
    </li>
  );
}

interface ShipPanelProps {
  readonly ship: Ship;
  readonly board: Board;
  readonly isSelected: boolean;
  readonly onSelect: (ship: string) => void;
}

/** Selecting a ship shows its arcs on the board, and all its cards with what they do. */
export function ShipPanel({ ship, board, isSelected, onSelect }: ShipPanelProps): VNode {
  const shipClass = classOfCard(ship.card);
  const hull = Math.max(0, ship.hull - damageOn(ship));
  const cards = ship.cards.filter(
    ({ type, status }) => isSelected || status !== "plain" || (type !== "ship" && type !== "captain"),
  );
  return (
    <li class={`ship-panel ${ship.status}`}>
      <button type="button" aria-pressed={isSelected} title={labelOf(ship)} onClick={() => onSelect(ship.id)}>
        <svg viewBox="-19 -19 38 38" aria-hidden="true">
          <ShipArt shipClass={shipClass?.id} />
        </svg>
        <span>
          <span class="seat-name">{callSignOf(ship)}</span> {ship.name}
          <small>
            {shipClass?.name.replace(/ Class$/, "")} · {SHIP_STATUS[ship.status] || `skill ${ship.skill}`}
          </small>
        </span>
      </button>
      {ship.status !== "destroyed" && (
        <>
          <div class="row">
            <Gauge name="Shields" left={ship.shields} spent={ship.disabledShields} reading={ship.shields} />
            <Gauge name="Hull" left={hull} spent={ship.hull - hull} reading={`${hull}/${ship.hull}`} />
          </div>
          {isSelected && (
            <p>
              Weapon {ship.weapon} · agility {ship.agility} · {ship.arc}° arc{ship.rearArc && " and rear arc"}
            </p>
          )}
          <div class="row">
            <Tags tags={tokensOn(ship, board)} />
          </div>
          <ul class="plain-list">
            {ship.criticals.map(({ id }, index) => (
              <li key={index} class="critical">
                <b>{damageCardFacts(id).name}.</b> {damageCardFacts(id).summary}
              </li>
            ))}
            {cards.map((card, index) => (
              <CardLine key={index} card={card} isOpen={isSelected} />
            ))}
          </ul>
        </>
      )}
    </li>
  );
}
