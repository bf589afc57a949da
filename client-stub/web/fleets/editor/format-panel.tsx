import type { VNode } from "preact";
import { BOOSTER_IDS, BOOSTERS } from "../../../../shared/catalog/sets.ts";
import { resolveFormat } from "../../../../shared/fleet/formats.ts";
import { FormatFields } from "../format-fields.tsx";
import type { Work } from "./use-work.ts";

export function FormatPanel({ work: { build, change } }: { work: Work }): VNode {
  return (
    <section class="panel stack">
      <h2>Built for</h2>
      <FormatFields value={build.format} onChange={(format) => change({ format })} />
      {resolveFormat(build.format).boosterLimit > 0 && (
        <label class="field">
          Booster
          <select
            value={build.booster ?? ""}
            onChange={({ currentTarget }) => change({ booster: BOOSTER_IDS.find((id) => id === currentTarget.value) })}
          >
            <option value="">Not dealt yet</option>
            {BOOSTER_IDS.map((id) => (
              <option key={id} value={id}>
                {BOOSTERS[id].name}
              </option>
            ))}
          </select>
        </label>
      )}
    </section>
  );
}
