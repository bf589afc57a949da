import type { VNode } from "preact";
import type { Settings } from "../../connection/index.ts";
import { count } from "../ui/words.ts";
import { describeFormat } from "./labels.ts";

function limit(seconds: number, task: string): string {
  return `${seconds === 0 ? "no limit" : `${seconds} s`} to ${task}`;
}

export function Terms({ settings }: { settings: Settings }): VNode {
  return (
    <p class="muted">
      {[
        describeFormat(settings.format),
        count(settings.minutes, "minute"),
        limit(settings.planSeconds, "plan"),
        limit(settings.decisionSeconds, "decide"),
        settings.listed ? "listed" : "by link only",
        !settings.previews && "no maneuver previews",
        settings.delaySeconds > 0 && `spectators ${settings.delaySeconds} s behind`,
      ]
        .filter(Boolean)
        .join(" · ")}
    </p>
  );
}
