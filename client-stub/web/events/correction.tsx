import type { VNode } from "preact";
import type { EventTable } from "../../../shared/events/views.ts";
import { NumberFields, ReasonField } from "../ui/fields.tsx";
import { type EventProps, nameOf } from "./event-props.ts";

export function Correction({
  view,
  api,
  run,
  round,
  table,
  onDone,
}: EventProps & { round: number; table: EventTable; onDone: () => void }): VNode {
  const submit = (form: FormData): void => {
    const both = (field: string): [number, number] => [Number(form.get(`${field}0`)), Number(form.get(`${field}1`))];
    const result = { scores: both("damage"), fleetPoints: both("fleetPoints"), winner: Number(form.get("winner")) };
    const noShows: [boolean, boolean] = [form.has("noShow0"), form.has("noShow1")];
    run(() =>
      api.organize({
        type: "correctResult",
        round,
        table: table.number,
        ...result,
        noShows,
        reason: form.get("reason") as string,
      }),
    );
    onDone();
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit(new FormData(event.currentTarget));
      }}
    >
      {table.entrants.map((entrant, seat) => {
        const line = table.result?.[seat];
        const fields = [
          { name: `damage${seat}`, label: "Damage", defaultValue: line?.damage ?? 0, min: 0, max: 100_000 },
          {
            name: `fleetPoints${seat}`,
            label: "Fleet Points",
            defaultValue: line?.fleetPoints ?? 0,
            min: 0,
            max: 1000,
          },
        ];
        return (
          <fieldset key={seat} class={`stack seat-${seat}`}>
            <legend class="seat-name">{nameOf(view, entrant)}</legend>
            <NumberFields fields={fields} />
            <div class="row">
              <label>
                <input type="radio" name="winner" value={seat} required defaultChecked={line?.outcome === "win"} /> Won
              </label>
              <label>
                <input type="checkbox" name={`noShow${seat}`} defaultChecked={line?.outcome === "noShow"} /> Did not
                show
              </label>
            </div>
          </fieldset>
        );
      })}
      <ReasonField />
      {!table.result && <p class="note warn">This table is still open. Its match will stop counting, and wind up.</p>}
      <button class="primary">Record this result</button>
    </form>
  );
}
