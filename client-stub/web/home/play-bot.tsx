import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PRESETS, type PresetName } from "../../../shared/fleet/presets.ts";
import type { BotLevel } from "../../../shared/protocol/table.ts";
import { BOT_LABELS } from "../lobby/labels.ts";
import { client, declareReady } from "../player.ts";
import { SelectField, chosenName } from "../ui/fields.tsx";
import { Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";

const FLEET_LABELS = Object.fromEntries(Object.entries(PRESETS).map(([id, { name }]) => [id, name])) as Record<
  PresetName,
  string
>;

async function playBot(fleet: PresetName, level: BotLevel): Promise<void> {
  const { id } = await client.openTable(chosenName());
  const connection = await client.connect(id);
  try {
    await connection.send({
      type: "seatBot",
      seat: 1,
      level,
      fleet: PRESETS[fleet === "klingon" ? "federation" : "klingon"],
    });
    await connection.send({ type: "chooseFleet", fleet: PRESETS[fleet] });
    await declareReady(connection);
  } finally {
    connection.close();
  }
  location.assign(`/play/${id}`);
}

export function PlayBot(): VNode {
  const [fleet, setFleet] = useState<PresetName>("federation");
  const [level, setLevel] = useState<BotLevel>("ensign");
  const task = useTask();
  return (
    <section class="panel stack">
      <h2>Play a bot</h2>
      <p class="muted">The quickest way to learn. Hints explain each decision, and nobody hurries you.</p>
      <SelectField label="Your fleet" options={FLEET_LABELS} value={fleet} onChange={setFleet} />
      <SelectField label="Opponent" options={BOT_LABELS} value={level} onChange={setLevel} />
      <button
        type="button"
        class="primary"
        disabled={task.isBusy}
        onClick={() => task.run(() => playBot(fleet, level))}
      >
        Play a bot now
      </button>
      <button
        type="button"
        disabled={task.isBusy}
        onClick={() => task.run(async () => location.assign(`/watch/${(await client.exhibition()).id}`))}
      >
        Watch two bots play
      </button>
      <Problem text={task.problem} />
    </section>
  );
}
