import type { VNode } from "preact";
import { EXTRA_NAMES, EXTRA_SUMMARIES } from "../../../../shared/fleet/orders.ts";
import { CheckField, SelectField } from "../../ui/fields.tsx";
import type { Bench } from "./bench.ts";

const ORDER_LABELS = { none: "None", unitedForce: EXTRA_NAMES.unitedForce, strikeForce: EXTRA_NAMES.strikeForce };

/** Each part shows if the format allows it, or if the fleet has one that must go. */
export function OrderPanel({ bench: { fleet, setting, edit } }: { bench: Bench }): VNode | null {
  const showsOrder = setting.format.orders > 0 || fleet.order !== undefined;
  const showsToken = setting.format.rerollToken > 0 || fleet.rerollToken === true;
  if (!showsOrder && !showsToken) return null;
  return (
    <section class="panel stack" aria-label="Orders">
      {showsOrder && (
        <SelectField
          label="Admiral’s Order"
          options={ORDER_LABELS}
          value={fleet.order ?? "none"}
          onChange={(order) => edit({ ...fleet, order: order === "none" ? undefined : order })}
        />
      )}
      {fleet.order && <p>{EXTRA_SUMMARIES[fleet.order]}</p>}
      {showsToken && (
        <CheckField
          label={`${EXTRA_NAMES.rerollToken}. ${EXTRA_SUMMARIES.rerollToken}`}
          value={fleet.rerollToken ?? false}
          onChange={(rerollToken) => edit({ ...fleet, rerollToken })}
        />
      )}
    </section>
  );
}
