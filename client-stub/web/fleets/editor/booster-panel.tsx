import type { VNode } from "preact";
import { displayName } from "../../../../shared/catalog/describe.ts";
import { BOOSTERS, type BoosterId } from "../../../../shared/catalog/sets.ts";
import { addShip } from "../../../../shared/fleet/edit.ts";
import { namesOf } from "../../../../shared/fleet/legality/problem.ts";
import { printedCost } from "../../../../shared/fleet/ship-price.ts";
import type { Bench } from "./bench.ts";

export function BoosterPanel({ bench, booster }: { bench: Bench; booster: BoosterId }): VNode {
  const { name, cards } = BOOSTERS[booster];
  const { boosterLimit, prices } = bench.setting.format;
  return (
    <section class="panel stack fleet-booster" aria-label="Booster">
      <h2>Your booster: {name}</h2>
      <p>
        Add one side of its ship card, and spend up to {boosterLimit} SP on that ship. It may carry only{" "}
        {namesOf(cards.filter(({ type, cost }) => type !== "ship" && cost > 0))}, or the free captain.
      </p>
      <div class="row">
        {cards
          .filter((card) => card.type === "ship")
          .map((ship) => (
            <button key={ship.id} type="button" onClick={() => bench.edit(addShip(bench.fleet, ship.id))}>
              Add {displayName(ship)} ({printedCost(ship, prices)} SP)
            </button>
          ))}
      </div>
    </section>
  );
}
