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
