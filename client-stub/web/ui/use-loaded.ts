import { useEffect, useState } from "preact/hooks";

export interface Loaded<Value> {
  readonly value?: Value;
  readonly problem?: string;
}

export function messageOf(error: unknown): string {
  // A failed fetch throws a TypeError whose words mean nothing to a player.
  if (error instanceof TypeError) return "The server cannot be reached. Check your connection and try again.";
  return error instanceof Error ? error.message : String(error);
}

/** Runs `load` when the component appears, and again whenever `keys` change. Both fields are empty meanwhile. */
export function useLoaded<Value>(load: () => Promise<Value>, keys: readonly unknown[] = []): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setLoaded({ value }),
      (error: unknown) => isCurrent && setLoaded({ problem: messageOf(error) }),
    );
    return () => {
      isCurrent = false;
      setLoaded({});
    };
  }, keys);
  return loaded;
}

/** Loads again `interval` after each answer, keeping the last value meanwhile and through a failure. */
export function usePolled<Value>(
  load: () => Promise<Value>,
  interval: number,
): Loaded<Value> & { refresh: () => void } {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  const [round, setRound] = useState(0);
  const refresh = (): void => setRound((rounds) => rounds + 1);
  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const show = (update: (before: Loaded<Value>) => Loaded<Value>): void => {
      if (!isCurrent) return;
      setLoaded(update);
      timer = setTimeout(refresh, interval);
    };
    load().then(
      (value) => show(() => ({ value })),
      (error: unknown) => show(({ value }) => ({ value, problem: messageOf(error) })),
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [round]);
  return { ...loaded, refresh };
}
