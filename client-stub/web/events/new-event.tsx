import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { EventSettingsInput } from "../../../shared/events/requests.ts";
import type { FormatChoice } from "../../../shared/fleet/formats.ts";
import { FormatFields } from "../fleets/format-fields.tsx";
import { client, organizerKeys } from "../player.ts";
import { CheckField, NumberFields } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";

const FIGURES = [
  { name: "rounds", label: "Rounds", defaultValue: 3, min: 1, max: 12 },
  { name: "minutes", label: "Minutes in a match", defaultValue: 60, min: 1, max: 600 },
  { name: "noShowMinutes", label: "Minutes to wait for a no-show", defaultValue: 10, min: 1, max: 600 },
  { name: "delaySeconds", label: "Seconds of delay for spectators", defaultValue: 0, min: 0, max: 3600 },
] as const;

async function create(form: FormData, options: Partial<EventSettingsInput>): Promise<void> {
  const figures = Object.fromEntries(FIGURES.map(({ name }) => [name, Number(form.get(name))]));
  // A pasted link to the event serves as well as its id.
  const earlier = (form.get("earlier") as string)
    .trim()
    .replace(/^.*\/events\//, "")
    .replace(/[/?#].*/, "");
  const name = form.get("name") as string;
  const { id, organizerKey } = await client.createEvent({
    name,
    ...figures,
    ...options,
    earlierEvent: earlier || undefined,
  });
  organizerKeys.value = { ...organizerKeys.value, [id]: organizerKey };
  location.assign(`/events/${id}`);
}

export default function NewEvent(): VNode {
  const [format, setFormat] = useState<FormatChoice>({});
  const [organizerPlays, setOrganizerPlays] = useState(true);
  const [previews, setPreviews] = useState(true);
  const [damageFirst, setDamageFirst] = useState(false);
  const task = useTask();
  return (
    <Page>
      <form
        class="panel stack narrow"
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          task.run(() => create(form, { format, organizerPlays, previews, damageFirst }));
        }}
      >
        <h1>Organize an event</h1>
        <label class="field">
          Name of the event
          <input name="name" required maxLength={80} />
        </label>
        <NumberFields fields={FIGURES} />
        <FormatFields value={format} onChange={setFormat} />
        <CheckField
          label="I may play too, so hide the fleets from me"
          value={organizerPlays}
          onChange={setOrganizerPlays}
        />
        <CheckField label="Preview where maneuvers end" value={previews} onChange={setPreviews} />
        <CheckField label="Break ties by damage first" value={damageFirst} onChange={setDamageFirst} />
        <label class="field">
          Link to an earlier event, whose Admiral gets the Reroll token (optional)
          <input name="earlier" />
        </label>
        <button class="primary" disabled={task.isBusy}>
          Create the event
        </button>
        <Problem text={task.problem} />
      </form>
    </Page>
  );
}
