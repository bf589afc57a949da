import type { VNode } from "preact";
import type { OrganizerActInput } from "../../../shared/events/requests.ts";
import type { EventProps } from "./event-props.ts";

const EXTENSION_MINUTES = 5;

export function ActButton({
  api,
  run,
  act,
  label,
  class: kind,
}: EventProps & { act: OrganizerActInput; label: string; class?: string }): VNode {
  return (
    <button type="button" class={kind} onClick={() => run(() => api.organize(act))}>
      {label}
    </button>
  );
}

/** For one table, or for all of them. */
export function ClockButtons({ table, isPaused, ...props }: EventProps & { table?: number; isPaused: boolean }): VNode {
  const [all, kind] = table === undefined ? [" all tables", ""] : ["", "small"];
  return (
    <>
      <ActButton
        {...props}
        act={{ type: isPaused ? "resume" : "pause", table }}
        label={`${isPaused ? "Resume" : "Pause"}${all}`}
        class={kind}
      />
      <ActButton
        {...props}
        act={{ type: "extend", table, minutes: EXTENSION_MINUTES }}
        label={`+${EXTENSION_MINUTES} min${all && ` for${all}`}`}
        class={kind}
      />
    </>
  );
}
