import { Presets, SingleBar } from "cli-progress";

/** A bar on standard error, if that is a terminal. */
export function progressBar(total: number): SingleBar {
  const format = "{bar} {value}/{total} matches";
  const bar = new SingleBar(
    { format, clearOnComplete: true, stopOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return bar;
}
