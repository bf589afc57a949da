import { Metadata, type Schema } from "@colyseus/schema";

type SchemaClass = new () => Schema;
type Fields = Record<string, unknown>;

interface Field {
  readonly name: string;
  readonly isArray: boolean;
  /** The class of the field or its elements, unless they are primitive. */
  readonly child: SchemaClass | undefined;
}

const fieldsByClass = new Map<unknown, Field[]>();

function describeFields(schemaClass: unknown): Field[] {
  return Object.entries(Metadata.getFields(schemaClass) as Record<string, unknown>).map(([name, type]) => {
    const element = (type as { array?: unknown }).array;
    const held = element ?? type;
    return {
      name,
      isArray: element !== undefined,
      child: typeof held === "function" ? (held as SchemaClass) : undefined,
    };
  });
}

function mirrorSlot(holder: Fields, key: string | number, value: unknown, child: SchemaClass | undefined): void {
  const current = holder[key];
  if (!child) {
    if (current !== value) holder[key] = value;
  } else if (current) {
    mirror(current as Schema, value as object);
  } else {
    holder[key] = mirror(new child(), value as object);
  }
}

/** Copies plain data into a schema, touching only what differs. Fields that the schema does not declare stay out. */
export function mirror<Target extends Schema>(target: Target, source: object): Target {
  const fields = target as unknown as Fields;
  for (const { name, isArray, child } of fieldsByClass.getOrInsertComputed(target.constructor, describeFields)) {
    const value = (source as Fields)[name];
    if (value === undefined) continue;
    if (!isArray) {
      mirrorSlot(fields, name, value, child);
      continue;
    }
    const [list, items] = [fields[name] as unknown[], value as unknown[]];
    while (list.length > items.length) list.pop();
    const kept = list.length;
    for (const [index, item] of items.entries()) {
      if (index < kept) mirrorSlot(list as unknown as Fields, index, item, child);
      else list.push(child ? mirror(new child(), item as object) : item);
    }
  }
  return target;
}
