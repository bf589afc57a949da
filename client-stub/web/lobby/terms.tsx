import type { VNode } from "preact";
import type { Settings } from "../../connection/index.ts";
import { count } from "../ui/words.ts";
import { FORMAT_LABELS } from "./labels.ts";

function limit(seconds: number, task: string): string {
  return `${seconds === 0 ? "no limit" : `${seconds} s`} to ${task}`;
}

export function Terms({ settings }: { settings: Settings }): VNode {
  const { name = "open", ...changed } = settings.format;
  const format = Object.keys(changed).length > 0 ? "Custom fleet format" : FORMAT_LABELS[name];
  return (
    <p class="muted">
      {[
        format,
        count(settings.minutes, "minute"),
        limit(settings.planSeconds, "plan"),
        limit(settings.decisionSeconds, "decide"),
      ].join(" · ")}
    </p>
  );
}
