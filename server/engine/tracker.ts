/** What a list or an object held when it was last seen, and the copy made of it then. */
class Seen {
  /** For an object: each key, then its value. A value that is itself a list or an object is a Seen. */
  slots: unknown[] = [];
  copy: object | undefined;
  isList = false;
}

function copyIn(slot: unknown): unknown {
  return slot instanceof Seen ? slot.copy : slot;
}

/** Returns whether the slot has changed. */
function updateSlot(slots: unknown[], index: number, value: unknown): boolean {
  const slot = slots[index];
  if (typeof value !== "object" || value === null) {
    slots[index] = value;
    return true;
  }
  if (typeof slot === "object" && slot !== null) return update(slot as Seen, value);
  const seen = (slots[index] = new Seen());
  update(seen, value);
  // A list that has grown keeps spare room, which here would be most of it.
  seen.slots = seen.slots.slice();
  return true;
}

function updateList(seen: Seen, live: readonly unknown[]): boolean {
  const { slots } = seen;
  let hasChanged = !seen.isList || slots.length !== live.length;
  for (let index = 0; index < live.length; index++) {
    const value = live[index];
    if ((index === slots.length || value !== slots[index]) && updateSlot(slots, index, value)) hasChanged = true;
  }
  if (!hasChanged) return false;
  slots.length = live.length;
  seen.isList = true;
  seen.copy = slots.map(copyIn);
  return true;
}

function update(seen: Seen, live: object): boolean {
  if (Array.isArray(live)) return updateList(seen, live);
  const { slots } = seen;
  let hasChanged = seen.isList || seen.copy === undefined;
  let index = 0;
  for (const key in live) {
    const value = live[key as never];
    if (slots[index] !== key) {
      slots[index] = key;
      slots[index + 1] = undefined;
      hasChanged = true;
    }
    if (value !== slots[index + 1] && updateSlot(slots, index + 1, value)) hasChanged = true;
    index += 2;
  }
  if (!hasChanged && index === slots.length) return false;
  slots.length = index;
  const copy: Record<string, unknown> = { ...live };
  for (index = 0; index < slots.length; index += 2) {
    const slot = slots[index + 1];
    if (typeof slot === "object" && slot !== null) copy[slots[index] as string] = (slot as Seen).copy;
  }
  seen.isList = false;
  seen.copy = copy;
  return true;
}

/**
 * Takes deep copies of plain data that is changed in place. Each shares every part that has not changed with the one
 * before, so none may be changed, and whatever compares two of them can skip the parts that are the same object.
 */
export class Tracker<Value extends object> {
  readonly #seen = new Seen();

  snapshot(live: Value): Value {
    update(this.#seen, live);
    return this.#seen.copy as Value;
  }
}
