import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Fleet } from "../../../../shared/fleet/fleet.ts";
import { normalizeFleet } from "../../../../shared/fleet/normalize.ts";
import { type SeatReport, TRIAL, describeReport, percent } from "../../../../shared/protocol/lab.ts";
import { client } from "../../player.ts";
import { Problem } from "../../ui/problem.tsx";
import { useTask } from "../../ui/use-task.ts";

function Bars({ title, bars }: { title: string; bars: { label: string; share: number; text: string }[] }): VNode {
  return (
    <figure class="trial-bars">
      <figcaption>{title}</figcaption>
      {bars.map(({ label, share, text }, index) => (
        <div key={index}>
          <span>{label}</span>
          <progress aria-hidden="true" value={share} />
          <span>{text}</span>
        </div>
      ))}
    </figure>
  );
}

function Report({ report }: { report: SeatReport }): VNode {
  const most = Math.max(1, ...report.ships.map(({ meanDamage }) => meanDamage));
  return (
    <>
      <p role="status">It {describeReport(report)}.</p>
      <Bars
        title="Damage by ship"
        bars={report.ships.map(({ name, meanDamage }) => ({
          label: name,
          share: meanDamage / most,
          text: meanDamage.toFixed(1),
        }))}
      />
      <Bars
        title="Ships left"
        bars={report.survival.map((share, past) => ({ label: `Round ${past + 1}`, share, text: percent(share) }))}
      />
    </>
  );
}

export function TrialPanel({ fleet }: { fleet: Fleet }): VNode {
  const [tested, setTested] = useState<{ fleet: Fleet; report: SeatReport }>();
  const task = useTask();
  const test = async (): Promise<void> => setTested({ fleet, report: await client.testFleet(normalizeFleet(fleet)) });
  return (
    <section class="panel stack" aria-label="Fleet lab">
      <h2>Fleet lab</h2>
      <p class="note">Ensign bots play it up to {TRIAL.games} times against the presets.</p>
      <button type="button" disabled={task.isBusy || fleet.ships.length === 0} onClick={() => task.run(test)}>
        {task.isBusy ? "Testing…" : "Test this fleet"}
      </button>
      <Problem text={task.problem} />
      {tested?.fleet === fleet && <Report report={tested.report} />}
    </section>
  );
}
