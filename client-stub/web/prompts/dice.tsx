import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DicePrompt } from "../../../shared/protocol/prompts.ts";
import { DieFace } from "../match/die-face.tsx";
import { diceCount } from "../ui/words.ts";
import type { ControlProps } from "./control.ts";

export function DiceControl({ prompt, board, onAnswer }: ControlProps<DicePrompt>): VNode {
  const [picked, setPicked] = useState(prompt.default);
  // Picking one too many lets go of the earliest.
  const toggle = (die: number): void =>
    setPicked(picked.includes(die) ? picked.filter((each) => each !== die) : [...picked, die].slice(-prompt.most));
  return (
    <>
      <div class="row dice-picker" role="group" aria-label="Dice to pick from">
        {board.attacks.at(-1)?.[prompt.pool].map(({ face, die }, index) => (
          <button
            key={index}
            type="button"
            aria-pressed={picked.includes(index)}
            disabled={!prompt.selectable.includes(index)}
            onClick={() => toggle(index)}
          >
            <DieFace face={face} die={die} />
          </button>
        ))}
      </div>
      <div class="row">
        <button type="button" class="primary" disabled={picked.length === 0} onClick={() => onAnswer(picked)}>
          Choose {diceCount(picked.length)}
        </button>
        <button type="button" onClick={() => onAnswer([])}>
          Back
        </button>
      </div>
    </>
  );
}
