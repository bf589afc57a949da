import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { resolveFormat } from "../../../shared/fleet/formats.ts";
import type { BotLevel } from "../../../shared/protocol/table.ts";
import type { TableProps } from "../table/table-props.ts";
import { SelectField } from "../ui/fields.tsx";
import { Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";
import { BOT_LABELS } from "./labels.ts";
import { FleetPicker } from "./own-fleet.tsx";

export default function SeatBot({ connection, view, seat }: TableProps & { seat: number }): VNode {
  const [level, setLevel] = useState<BotLevel>("ensign");
  const task = useTask();
  // A bot is dealt no booster, so those points go to the rest of its fleet.
  const { limit, boosterLimit } = resolveFormat(view.settings.format);
  const format = { ...view.settings.format, limit: limit + boosterLimit, boosterLimit: 0 };
  return (
    <>
      <SelectField label="Level" options={BOT_LABELS} value={level} onChange={setLevel} />
      <h3>The bot’s fleet</h3>
      <FleetPicker
        format={format}
        onChoose={(fleet) => task.run(() => connection.send({ type: "seatBot", seat, level, fleet }))}
      />
      <Problem text={task.problem} />
    </>
  );
}
