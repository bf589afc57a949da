import type { VNode } from "preact";
import { PRESETS } from "../../../shared/fleet/presets.ts";

export default function FleetsPage(): VNode {
  return (
    <section class="panel stack">
      <h1>Fleets</h1>
      <ul>
        {Object.values(PRESETS).map(({ name, ships }) => (
          <li key={name}>
            {name}: {ships.length} ships
          </li>
        ))}
      </ul>
    </section>
  );
}
