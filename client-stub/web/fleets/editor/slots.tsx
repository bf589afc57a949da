import type { VNode } from "preact";
import { displayName, typeName } from "../../../../shared/catalog/describe.ts";
import type { CardType } from "../../../../shared/catalog/types.ts";
import { choicesForSlot } from "../../../../shared/fleet/choices.ts";
import { equip, slotsIn, type Holder, type Slot } from "../../../../shared/fleet/edit.ts";
import { explainPrice, type PricedCard } from "../../../../shared/fleet/ship-price.ts";
import { required } from "../../../../shared/required.ts";
import { CardFacts } from "../cards/card-facts.tsx";
import { typeLabel } from "../words.ts";
import type { Bench } from "./bench.ts";

/** Every ship has these slots, but a fleet fills each once at most, so they are shown only while they can be filled. */
const COMMAND_TYPES: readonly CardType[] = ["admiral", "flagship", "fleetCaptain"];

interface HeldCardProps {
  readonly line: PricedCard;
  readonly isAtFault?: boolean;
  readonly onChange?: () => void;
  readonly onRemove: () => void;
}

export function HeldCard({ line, isAtFault, onChange, onRemove }: HeldCardProps): VNode {
  const name = displayName(line.card);
  return (
    <li class={isAtFault ? "fleet-held at-fault" : "fleet-held"}>
      <div class="fleet-line">
        <span class="row">
          <strong>{name}</strong>
          {line.faceDown && <span class="tag">Face down</span>}
          {isAtFault && <span class="tag problem">Not legal</span>}
        </span>
        <span class="fleet-cost">{line.cost} SP</span>
        {onChange && (
          <button type="button" class="small" aria-label={`Change ${name}`} onClick={onChange}>
            ⇄<span class="fleet-roomy">Change</span>
          </button>
        )}
        <button type="button" class="small" aria-label={`Remove ${name}`} onClick={onRemove}>
          ×
        </button>
      </div>
      <CardFacts card={line.card} />
      {line.adjustments.length > 0 && <p class="note">Cost: {explainPrice(line)}</p>}
    </li>
  );
}

/** The cards on a ship or the sideboard, and a button for each empty slot. */
export function Slots({ bench, holder }: { bench: Bench; holder: Holder }): VNode {
  const { fleet, setting, verdict } = bench;
  const ship = holder === "sideboard" ? undefined : required(verdict.price.ships[holder], "priced ship");
  const lines = ship?.cards ?? verdict.price.sideboard;
  const place = ship ? displayName(ship.ship.card) : "the sideboard";
  const slots = slotsIn(fleet, holder);
  const empty = slots.filter(({ card }) => !card);
  const open = [
    ...empty.filter(({ type }) => !COMMAND_TYPES.includes(type)),
    ...empty.filter((slot) => COMMAND_TYPES.includes(slot.type) && choicesForSlot(fleet, slot, setting).length > 0),
  ];
  const blamed = verdict.problems
    .filter((problem) => problem.ship === undefined || problem.ship === holder)
    .flatMap(({ cards = [] }) => cards);

  const offer = (title: string, type: CardType, among: readonly Slot[]): void => {
    const oneOfEachType = new Map(among.map((slot) => [slot.type, slot]));
    const choices = [...oneOfEachType.values()].flatMap((slot) => choicesForSlot(fleet, slot, setting));
    bench.offer({ title, type, choices, factions: ship?.ship.card.factions });
  };

  return (
    <>
      <ul class="plain-list" hidden={lines.length === 0}>
        {slots.map(
          (slot) =>
            slot.card && (
              <HeldCard
                key={slot.position}
                line={required(lines[slot.position], "priced card")}
                isAtFault={blamed.includes(slot.card.id)}
                onChange={
                  slot.surplus ? undefined : () => offer(`${typeLabel(slot.type)} for ${place}`, slot.type, [slot])
                }
                onRemove={() => bench.edit(equip(fleet, slot, undefined))}
              />
            ),
        )}
      </ul>
      <div class="row">
        {open.map(({ type }, index) => (
          <button
            key={index}
            type="button"
            class="small fleet-slot"
            aria-label={`Add ${typeName(type)}`}
            onClick={() => offer(`Add to ${place}`, type, open)}
          >
            + {typeLabel(type)}
          </button>
        ))}
      </div>
    </>
  );
}
