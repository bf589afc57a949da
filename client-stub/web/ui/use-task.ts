import { useState } from "preact/hooks";
import { messageOf } from "./use-loaded.ts";

export interface Task {
  readonly isBusy: boolean;
  /** Why the last run failed. */
  readonly problem: string | undefined;
  readonly run: (work: () => Promise<unknown>) => void;
}

/** Work that the user starts, and whose failure they must hear about. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, "run">>({ isBusy: false, problem: undefined });
  const run = (work: () => Promise<unknown>): void => {
    setState({ isBusy: true, problem: undefined });
    work().then(
      () => setState({ isBusy: false, problem: undefined }),
      (error: unknown) => setState({ isBusy: false, problem: messageOf(error) }),
    );
  };
  return { ...state, run };
}
