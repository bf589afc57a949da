/** Unwraps a lookup that the program's own invariants say cannot miss. */
export function required<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`Missing ${what}`);
  return value;
}
