import type { VNode } from "preact";
import { labelOf, shipById } from "../../../shared/protocol/pieces.ts";
import type { ShieldOrder, ShieldsPrompt } from "../../../shared/protocol/prompts.ts";
import type { ControlProps } from "./control.ts";
import { SealButton, useDraft } from "./sealing.tsx";

const LABELS: Readonly<Record<ShieldOrder, string>> = {
  raise: "Raise shields",
  stayCloaked: "Stay cloaked",
  leaveDown: "Leave down",
};

export function ShieldsControl({ prompt, board, sealed, onAnswer }: ControlProps<ShieldsPrompt>): VNode {
  const { choices, state, choose } = useDraft(prompt.default, sealed);
  return (
    <>
      {prompt.ships.map(({ ship, orders }) => (
        <fieldset key={ship} class="row">
          <legend class="note">{labelOf(shipById(board, ship))}</legend>
          {orders.map((order) => (
            <button
              key={order}
              type="button"
              class="small"
              aria-pressed={choices[ship] === order}
              onClick={() => choose(ship, order)}
            >
              {LABELS[order]}
            </button>
          ))}
        </fieldset>
      ))}
      <SealButton what="orders" state={state} onSeal={() => onAnswer(choices)} />
    </>
  );
}
