import type { VNode } from "preact";
import type { ChoiceTopic, Prompt } from "../../../shared/protocol/prompts.ts";
import { dismissedHints } from "../player.ts";

type Subject = Exclude<Prompt["kind"], "choice"> | ChoiceTopic;

const HINTS: Partial<Record<Subject, string>> = {
  place: "Drag the piece, and its handle to turn it. A wreck between a ship and the Cube stops one attack.",
  plan: "Aim to end with the Cube in arc at Range 1–3. It fires at the nearest ships, so do not crowd it.",
  order: "These ships have equal skill, so the order is yours. Moving the one in front first avoids bumps.",
  action: "Battle Stations and a target lock improve your dice. Evade cancels one hit from the Cube.",
  attack: "If every ship of yours fires this round, each one that does damage scores 1 more.",
  ability:
    "On dice, reroll with a lock first and spend Battle Stations last. Select a ship to read its cards, or to stop being asked about one.",
  dice: "Each die can be rerolled only once.",
  echo: "A cloaked ship slips sideways and keeps its heading.",
  shields: "A cloaked ship rolls 4 more defense dice, but has no shields.",
};

export function Hint({ prompt }: { prompt: Prompt }): VNode | null {
  const subject = prompt.kind === "choice" ? prompt.topic : prompt.kind;
  const dismissed = dismissedHints.value;
  if (!HINTS[subject] || dismissed.includes(subject)) return null;
  return (
    <div class="hint" role="note">
      {HINTS[subject]}{" "}
      <button type="button" class="link" onClick={() => (dismissedHints.value = [...dismissed, subject])}>
        Got it
      </button>
      {" · "}
      <button type="button" class="link" onClick={() => (dismissedHints.value = Object.keys(HINTS))}>
        No more hints
      </button>
    </div>
  );
}
