import type { VNode } from "preact";

import { maneuverById } from "../../../shared/geometry/maneuver.ts";
import type { Board, Ship } from "../../../shared/protocol/board.ts";
import { damageCardFacts } from "../../../shared/protocol/damage-deck.ts";
import { damageOn, labelOf } from "../../../shared/protocol/pieces.ts";
import { ShipArt } from "../board/art/ships.tsx";
import { classOfCard } from "../board/catalog.ts";
import { callSignOf } from "../board/pieces.tsx";
import { count } from "../ui/words.ts";
import { CardLine } from "./card-line.tsx";
import { shortName } from "./shown-match.ts";
import { Tags, tally } from "./tags.tsx";

const SHIP_STATUS: Readonly<Record<Ship["status"], string>> = {
  reserve: "Not deployed",
  active: "",
  absent: "Off the table",
  destroyed: "Lost",
};
const CLOAKS: Readonly<Record<Ship["cloak"], string>> = { none: "", green: "Cloaked", red: "Cloaked, has fired" };

function tokensOn(ship: Ship, board: Board): string[] {
  return [
    ship.maneuver && board.phase === "activation" ? maneuverById(ship.maneuver).label : "",
    tally("Evade", ship.evade),
    tally("Scan", ship.scan),
    tally("Battle Stations", ship.battleStations),
    tally("Auxiliary power", ship.auxiliaryPower),
    CLOAKS[ship.cloak],
    ship.lock && `Lock: ${shortName(board, ship.lock)}`,
    ship.disabledShields > 0 ? `${count(ship.disabledShields, "shield")} down` : "",
    ...ship.effects.map(
      ({ name, count: copies, target }) =>
        name && `${tally(name, copies) || name}${target && `: ${shortName(board, target)}`}`,
    ),
  ];
}

function Gauge({ name, left, spent }: { name: string; left: number; spent: number }): VNode {
  return (
    <span class={`gauge gauge-${name.toLowerCase()}`}>
      {name}{" "}
      <b>
        {left}
        <span class="visually-hidden"> of {left + spent}</span>
      </b>
      {Array.from({ length: left + spent }, (_, pip) => (
        <i key={pip} class={pip < left ? "full" : ""} />
      ))}
    </span>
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
    ({ type, status, state }) =>
      status !== "plain" || state !== "ready" || (type === "captain" ? isSelected : type !== "ship"),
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
            {SHIP_STATUS[ship.status] || `Skill ${ship.skill} · weapon ${ship.weapon} · agility ${ship.agility}`}
          </small>
        </span>
      </button>
      {ship.status !== "destroyed" && (
        <>
          <div class="row">
            <Gauge name="Shields" left={ship.shields} spent={Math.max(0, ship.shieldValue - ship.shields)} />
            <Gauge name="Hull" left={hull} spent={ship.hull - hull} />
          </div>
          {isSelected && (
            <p>
              {shipClass?.name} · {ship.arc}° arc{ship.rearArc && " and rear arc"}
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
            {cards.map((card) => (
              <CardLine key={card.uid} card={card} seat={ship.seat} isOpen={isSelected} />
            ))}
          </ul>
        </>
      )}
    </li>
  );
}
