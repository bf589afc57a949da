/**
 * A deep copy of plain data. Libraries add fields one by one, which turns an object as wide as a ship into a hash
 * table, and so slows every rule that reads it.
 */
export function copy<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  const copied = { ...value };
  for (const key in copied) if (typeof copied[key] === "object") copied[key] = copy(copied[key]);
  return copied;
}
