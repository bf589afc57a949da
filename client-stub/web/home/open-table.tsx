import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FormatChoice } from "../../../shared/fleet/formats.ts";
import { FORMAT_LABELS } from "../lobby/labels.ts";
import { client } from "../player.ts";
import { CheckField, NumberFields, SelectField, chosenName } from "../ui/fields.tsx";
import type { SettingsInput } from "../../../shared/protocol/requests.ts";
import { lazy } from "../ui/lazy.tsx";
import { Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";

const FormatFields = lazy(async () => ({ default: (await import("../fleets/format-fields.tsx")).FormatFields }));

const FIGURES = [
  { name: "seats", label: "Seats", defaultValue: 2, min: 2, max: 4 },
  { name: "minutes", label: "Minutes", defaultValue: 60, min: 1, max: 600 },
  { name: "planSeconds", label: "Seconds to plan", defaultValue: 180, min: 0, max: 3600 },
  { name: "decisionSeconds", label: "Seconds to decide", defaultValue: 45, min: 0, max: 3600 },
] as const;

async function openTable(form: FormData, options: SettingsInput): Promise<void> {
  const figures = Object.fromEntries(FIGURES.map(({ name }) => [name, Number(form.get(name))]));
  const { id } = await client.openTable(chosenName(), {
    ...figures,
    ...options,
    delaySeconds: Number(form.get("delaySeconds")),
  });
  location.assign(`/play/${id}`);
}

export function OpenTable(): VNode {
  const [format, setFormat] = useState<FormatChoice>({});
  const [listed, setListed] = useState(false);
  const [previews, setPreviews] = useState(true);
  const [showsMore, setShowsMore] = useState(false);
  const task = useTask();
  return (
    <form
      class="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        const form = new FormData(event.currentTarget);
        task.run(() => openTable(form, { format, listed, previews }));
      }}
    >
      <h2>Play with friends</h2>
      <NumberFields fields={FIGURES} />
      <p class="note">When a limit runs out, a bot makes that decision. 0 means no limit.</p>
      {showsMore ? (
        <FormatFields value={format} onChange={setFormat} />
      ) : (
        <SelectField
          label="Fleet format"
          options={FORMAT_LABELS}
          value={format.name ?? "open"}
          onChange={(name) => setFormat({ name })}
        />
      )}
      <CheckField label="List it, so that anyone can join or watch" value={listed} onChange={setListed} />
      {showsMore ? (
        <>
          <CheckField label="Preview where maneuvers end" value={previews} onChange={setPreviews} />
          <label class="field">
            Seconds of delay for spectators
            <input type="number" required name="delaySeconds" defaultValue={0} min={0} max={3600} />
          </label>
        </>
      ) : (
        <button type="button" class="small" onClick={() => setShowsMore(true)}>
          More settings
        </button>
      )}
      <button class="primary" disabled={task.isBusy}>
        Open a table
      </button>
      <Problem text={task.problem} />
    </form>
  );
}
