import type { VNode } from "preact";
import { SIDEBOARD } from "../../../../shared/catalog/resources.ts";
import { resourceChoices } from "../../../../shared/fleet/choices.ts";
import { setResource } from "../../../../shared/fleet/edit.ts";
import { SIDEBOARD_LIMIT } from "../../../../shared/fleet/legality/fleet-wide.ts";
import { sumOf } from "../../../../shared/fleet/ship-price.ts";
import type { Bench } from "./bench.ts";
import { HeldCard, Slots } from "./slots.tsx";

export function ResourcePanel({ bench }: { bench: Bench }): VNode {
  const { fleet, setting } = bench;
  const { resources, sideboard } = bench.verdict.price;
  const ids = resources.map(({ card }) => card.id);
  const choose = (): void =>
    bench.offer({ title: "Choose a resource", type: "resource", choices: resourceChoices(fleet, setting) });
  return (
    <>
      <section class="panel stack" aria-label="Resource" tabIndex={-1}>
        <div class="row spread">
          <h2>Resource</h2>
          {resources.length === 0 && (
            <button type="button" class="small fleet-slot" aria-label="Add resource" onClick={choose}>
              + Resource
            </button>
          )}
        </div>
        {resources.length > 0 && (
          <ul class="plain-list">
            {resources.map((line) => {
              const other = ids.find((id) => id !== line.card.id);
              const remove = (): void => bench.edit(setResource(fleet, other));
              return <HeldCard key={line.card.id} line={line} onChange={choose} onRemove={remove} />;
            })}
          </ul>
        )}
      </section>
      {ids.includes(SIDEBOARD) && (
        <section class="panel stack" aria-label="Sideboard" tabIndex={-1}>
          <div class="fleet-line">
            <h2>Sideboard</h2>
            <span class="fleet-cost">
              {sumOf(sideboard)} / {SIDEBOARD_LIMIT} SP
            </span>
          </div>
          <Slots bench={bench} holder="sideboard" />
        </section>
      )}
    </>
  );
}
