import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FormatName } from "../../../shared/fleet/formats.ts";
import { FORMAT_LABELS } from "../lobby/labels.ts";
import { client } from "../player.ts";
import { SelectField, chosenName } from "../ui/fields.tsx";
import { Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";

const FIGURES = [
  { name: "seats", label: "Seats", defaultValue: 2, min: 2, max: 4 },
  { name: "minutes", label: "Minutes", defaultValue: 60, min: 1, max: 600 },
  { name: "planSeconds", label: "Seconds to plan", defaultValue: 180, min: 0, max: 3600 },
  { name: "decisionSeconds", label: "Seconds to decide", defaultValue: 45, min: 0, max: 3600 },
] as const;

async function openTable(form: FormData, format: FormatName): Promise<void> {
  const figures = Object.fromEntries(FIGURES.map(({ name }) => [name, Number(form.get(name))]));
  const { id } = await client.openTable(chosenName(), { ...figures, format: { name: format } });
  location.assign(`/play/${id}`);
}

export function OpenTable(): VNode {
  const [format, setFormat] = useState<FormatName>("open");
  const task = useTask();
  return (
    <form
      class="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        const form = new FormData(event.currentTarget);
        task.run(() => openTable(form, format));
      }}
    >
      <h2>Play with friends</h2>
      <div class="columns settings-grid">
        {FIGURES.map(({ label, ...input }) => (
          <label key={label} class="field">
            {label}
            <input type="number" required {...input} />
          </label>
        ))}
      </div>
      <p class="note">When a limit runs out, a bot makes that decision. 0 means no limit.</p>
      <SelectField label="Fleet format" options={FORMAT_LABELS} value={format} onChange={setFormat} />
      <button class="primary" disabled={task.isBusy}>
        Open a table
      </button>
      <Problem text={task.problem} />
    </form>
  );
}
