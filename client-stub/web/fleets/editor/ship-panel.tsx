import type { VNode } from "preact";
import { classOf } from "../../../../shared/catalog/classes.ts";
import { displayName } from "../../../../shared/catalog/describe.ts";
import { removeShip } from "../../../../shared/fleet/edit.ts";
import { shipLabel } from "../../../../shared/fleet/legality/problem.ts";
import { explainPrice, type PricedShip } from "../../../../shared/fleet/ship-price.ts";
import { CardFacts } from "../cards/card-facts.tsx";
import { DialChart } from "../cards/dial-chart.tsx";
import type { Bench } from "./bench.ts";
import { Slots } from "./slots.tsx";

interface ShipPanelProps {
  readonly bench: Bench;
  readonly priced: PricedShip;
  readonly index: number;
}

export function ShipPanel({ bench, priced: { ship, cost }, index }: ShipPanelProps): VNode {
  const { card } = ship;
  const label = shipLabel(card, index);
  const shipClass = card.type === "ship" ? classOf(card) : undefined;
  return (
    <section class="panel stack fleet-ship" aria-label={label} tabIndex={-1}>
      <div class="fleet-line">
        <h2>
          <span class="muted">{index + 1}</span> {displayName(card)}
        </h2>
        <span class="fleet-cost">{cost} SP</span>
        <button
          type="button"
          class="small"
          aria-label={`Remove ${label}`}
          onClick={() => bench.edit(removeShip(bench.fleet, index))}
        >
          ×
        </button>
      </div>
      <div class="fleet-hull">
        <div>
          <CardFacts card={card} />
          {shipClass && (
            <p class="note">
              Arcs: {shipClass.arc}° forward{shipClass.rearArc && ", and rear"}
            </p>
          )}
          <p class="note">
            The ship alone: {ship.cost} SP{ship.adjustments.length > 0 && ` (${explainPrice(ship)})`}
          </p>
        </div>
        {shipClass && <DialChart dial={shipClass.dial} />}
      </div>
      <Slots bench={bench} holder={index} />
    </section>
  );
}
