import type { VNode } from "preact";

import { capitalized } from "../ui/words.ts";
import { type ShownDie, latestAttack } from "./attack-dice.ts";
import { damageText } from "./describe-event.ts";
import { DieFace, FACES } from "./die-face.tsx";
import { type ShownMatch, shortName } from "./shown-match.ts";

function Pool({ name, dice }: { name: string; dice: readonly ShownDie[] }): VNode | null {
  if (dice.length === 0) return null;
  return (
    <div class="pool" role="group" aria-label={`${name} dice`}>
      <span class="note">{name}</span>
      <div class="row">
        {dice.map(({ face, die, was, isCancelled }, index) => (
          <span key={`${index}${face}`} class="rolled">
            <DieFace face={face} die={die} isCancelled={isCancelled} />
            {was && (
              <span class="was" title={was === "nothing" ? "Added" : `Was ${FACES[was].name}`}>
                <span class="visually-hidden">{was === "nothing" ? "added" : "was"}</span>
                {was === "nothing" ? "+" : <DieFace face={was} die={die} />}
              </span>
            )}
          </span>
        ))}
      </div>
    </div>
  );
}

/** It keeps pace with the animation, except that dice which someone must decide about show at once. */
export function DiceTray({ match: { board, events }, cursor }: { match: ShownMatch; cursor: number }): VNode | null {
  const inProgress = board.attacks.at(-1);
  const attack = latestAttack(inProgress ? events : events.slice(0, cursor + 1), inProgress);
  if (!attack) return null;
  const { attacker, defender, attackDice, defenseDice, damage } = attack;
  return (
    <section class="panel dice-tray" aria-label="Dice">
      <p class="row spread">
        <b>
          {capitalized(shortName(board, attacker))} → {shortName(board, defender)}
        </b>
        {damage && <span class="warn">{damageText(damage) || "Miss"}</span>}
      </p>
      <Pool name="Attack" dice={attackDice} />
      <Pool name="Defense" dice={defenseDice} />
    </section>
  );
}
