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

function mirrorList(
  list: unknown[],
  items: readonly unknown[],
  earlier: readonly unknown[],
  child?: SchemaClass,
): void {
  const kept = Math.min(earlier.length, items.length);
  for (let length = earlier.length; length > kept; length--) list.pop();
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (index >= kept) list.push(child ? mirror(new child(), item as object) : item);
    else if (item === earlier[index]) continue;
    else if (child) mirror(list[index] as Schema, item as object, earlier[index] as object);
    else list[index] = item;
  }
}

/**
 * Copies a snapshot into a schema that holds the `earlier` one, or nothing. Parts that the two share cost nothing.
 * Fields that the schema does not declare stay out.
 */
export function mirror<Target extends Schema>(target: Target, source: object, earlier?: object): Target {
  const fields = target as unknown as Fields;
  for (const { name, isArray, child } of fieldsByClass.getOrInsertComputed(target.constructor, describeFields)) {
    const value = (source as Fields)[name];
    const before = (earlier as Fields | undefined)?.[name];
    if (value === before) continue;
    if (isArray) mirrorList(fields[name] as unknown[], (value ?? []) as unknown[], (before ?? []) as unknown[], child);
    else if (!child || value === undefined) fields[name] = value;
    else if (before) mirror(fields[name] as Schema, value as object, before);
    else fields[name] = mirror(new child(), value as object);
  }
  return target;
}
