import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Board } from "../../../shared/protocol/board.ts";
import { colorOf } from "../../../shared/protocol/pieces.ts";
import { listOf } from "../ui/words.ts";
import { CardLine } from "./card-line.tsx";
import { ShipPanel } from "./ship-panel.tsx";
import type { ShownMatch } from "./shown-match.ts";

function CoordinatedAttack({ board, seat }: { board: Board; seat: number }): VNode | null {
  const fleet = board.ships.filter((ship) => ship.seat === seat && ship.status !== "destroyed");
  if (fleet.length === 0 || (board.phase !== "combat" && board.phase !== "end")) return null;
  const fired = fleet.filter(({ turn }) => turn.attacked).length;
  const bonus = fleet.filter(({ turn }) => turn.dealtDamage).length;
  return (
    <p class={fired === fleet.length ? "note good" : "note"}>
      Coordinated Attack: {fired} of {fleet.length} fired{fired === fleet.length && `, +${bonus}`}
    </p>
  );
}

interface FleetPanelsProps {
  readonly match: ShownMatch;
  readonly selected: string | undefined;
  readonly onSelect: (ship: string) => void;
}

export function FleetPanels({ match: { board, ownSeat }, selected, onSelect }: FleetPanelsProps): VNode {
  const [opened, setOpened] = useState<Record<number, boolean>>({});
  const ownFirst = [...board.sides.entries()].sort(([a], [b]) => Number(b === ownSeat) - Number(a === ownSeat));
  return (
    <section class="fleet-panels stack" aria-label="Fleets">
      {ownFirst.map(([seat, { fleetName, fleetTotal, cards }]) => (
        <div key={seat} class={`panel fleet-panel seat-${seat}`}>
          <h2>
            <span class="seat-name">{colorOf(seat)}</span> {fleetName} <span class="note">{fleetTotal} SP</span>
          </h2>
          <CoordinatedAttack board={board} seat={seat} />
          <ul class="plain-list">
            {board.ships
              .filter((ship) => ship.seat === seat)
              .map((ship) => (
                <ShipPanel
                  key={ship.id}
                  ship={ship}
                  board={board}
                  isSelected={ship.id === selected}
                  onSelect={onSelect}
                />
              ))}
          </ul>
          {cards.length > 0 && (
            <details
              class="ship-panel"
              onToggle={(event) => setOpened({ ...opened, [seat]: event.currentTarget.open })}
            >
              <summary>Fleet cards: {listOf(cards.map(({ name }) => name))}</summary>
              <ul class="plain-list">
                {cards.map((card) => (
                  <CardLine key={card.uid} card={card} seat={seat} isOpen={opened[seat] ?? false} />
                ))}
              </ul>
            </details>
          )}
        </div>
      ))}
    </section>
  );
}
