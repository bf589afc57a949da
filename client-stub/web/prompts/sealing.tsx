import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

type PerShip<Choice> = Readonly<Record<string, Choice>>;

export interface Draft<Choice> {
  readonly choices: PerShip<Choice>;
  readonly state: "unsealed" | "sealed" | "changed";
  readonly choose: (ship: string, choice: Choice) => void;
}

/** A choice for each ship. It follows the sealed answer, even one sealed on another device. */
export function useDraft<Choice>(initial: PerShip<Choice>, sealed: PerShip<Choice> | undefined): Draft<Choice> {
  const [edits, setEdits] = useState<PerShip<Choice>>({});
  const unsealedEdits = Object.entries(edits).filter(([ship, choice]) => sealed?.[ship] !== choice);
  useLayoutEffect(() => setEdits(Object.fromEntries(unsealedEdits)), [JSON.stringify(sealed)]);
  return {
    choices: { ...(sealed ?? initial), ...edits },
    state: sealed ? (unsealedEdits.length > 0 ? "changed" : "sealed") : "unsealed",
    choose: (ship, choice) => setEdits({ ...edits, [ship]: choice }),
  };
}

export function SealButton({
  what,
  state,
  onSeal,
}: {
  what: string;
  state: Draft<unknown>["state"];
  onSeal: () => void;
}): VNode {
  return (
    <>
      {state === "sealed" ? (
        <p class="good" role="status">
          ✓ Your {what} are sealed. You can change them until everyone has sealed theirs.
        </p>
      ) : (
        <button type="button" class="primary" onClick={onSeal}>
          {state === "changed" ? "Seal the changes" : `Seal ${what}`}
        </button>
      )}
      {state === "changed" && <p class="note warn">Until you do, the {what} that you sealed before still stand.</p>}
    </>
  );
}
