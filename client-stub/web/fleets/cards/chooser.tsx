import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { displayName, factionName } from "../../../../shared/catalog/describe.ts";
import { FACTIONS, type Card, type CardType, type Faction } from "../../../../shared/catalog/types.ts";
import type { Choice } from "../../../../shared/fleet/choices.ts";
import type { Fleet } from "../../../../shared/fleet/fleet.ts";
import { counted } from "../../../../shared/fleet/legality/problem.ts";
import { shareFaction } from "../../../../shared/fleet/loadout.ts";
import { typeLabel } from "../words.ts";
import { CardFacts } from "./card-facts.tsx";
import { search, type Filter } from "./search.ts";

export interface Offer {
  readonly title: string;
  readonly choices: readonly Choice[];
  /** The type shown at first. */
  readonly type: CardType;
  /** Cards of these factions come first. */
  readonly factions?: readonly Faction[];
}

interface ChooserProps {
  readonly offer: Offer;
  /** What the fleet costs so far, in words. */
  readonly spent: string;
  readonly boosterCards: readonly Card[];
  readonly onPick: (fleet: Fleet) => void;
  readonly onClose: () => void;
}

function inOrder({ choices, factions = [] }: Offer): Choice[] {
  const rank = ({ card, affordable }: Choice): number =>
    2 * Number(affordable) + Number(shareFaction(card.factions, factions));
  return choices.toSorted(
    (first, second) => rank(second) - rank(first) || displayName(first.card).localeCompare(displayName(second.card)),
  );
}

interface FiltersProps {
  readonly cards: readonly Card[];
  readonly filter: Filter;
  readonly onChange: (filter: Filter) => void;
}

function Filters({ cards, filter, onChange }: FiltersProps): VNode {
  const types = [...new Set(cards.map(({ type }) => type))];
  const factions = FACTIONS.filter((faction) => cards.some((card) => card.factions.includes(faction)));
  const bound = (field: keyof Filter): object => ({
    value: filter[field],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange({ ...filter, [field]: currentTarget.value }),
  });
  return (
    <div class="fleet-filters">
      <label class="field">
        Name or ability
        <input type="text" autofocus autocomplete="off" {...bound("words")} />
      </label>
      {factions.length > 1 && (
        <label class="field">
          Faction
          <select {...bound("faction")}>
            <option value="">Any</option>
            {factions.map((faction) => (
              <option key={faction} value={faction}>
                {factionName(faction)}
              </option>
            ))}
          </select>
        </label>
      )}
      {types.length > 1 && (
        <label class="field">
          Type
          <select {...bound("type")}>
            <option value="">Any</option>
            {types.map((type) => (
              <option key={type} value={type}>
                {typeLabel(type)}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}

/** A dialog of legal choices, each at its price in that place. */
export function Chooser({ offer, spent, boosterCards, onPick, onClose }: ChooserProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [filter, setFilter] = useState<Filter>({ words: "", faction: "", type: offer.type });
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const found = search(inOrder(offer), filter);
  const close = (): void => {
    dialog.current?.close();
    onClose();
  };
  const pick = ({ fleet }: Choice): void => {
    close();
    onPick(fleet);
  };
  return (
    <dialog ref={dialog} class="fleet-chooser" aria-labelledby={titleId} onClose={() => dialog.current && onClose()}>
      <header class="stack">
        <div class="fleet-line">
          <h2 id={titleId}>{offer.title}</h2>
          <button type="button" class="small" onClick={close}>
            Close
          </button>
        </div>
        <Filters cards={offer.choices.map(({ card }) => card)} filter={filter} onChange={setFilter} />
        <p class="note" role="status">
          {found.length === 0 ? "No card that is legal here matches." : `${counted(found.length, "legal card")}.`}{" "}
          {spent}
        </p>
      </header>
      <ul key={JSON.stringify(filter)} class="plain-list">
        {found.map((choice) => (
          <li key={choice.card.id}>
            <button type="button" class="fleet-card" onClick={() => pick(choice)}>
              <span class="fleet-line">
                <span class="row">
                  <strong>{displayName(choice.card)}</strong>
                  {boosterCards.includes(choice.card) && <span class="tag good">Booster</span>}
                  {!choice.affordable && <span class="tag problem">Over the limit</span>}
                </span>
                <span class="fleet-cost">{choice.cost} SP</span>
              </span>
              <CardFacts card={choice.card} />
            </button>
          </li>
        ))}
      </ul>
    </dialog>
  );
}
