import * as fc from "fast-check";

const JUNK = [
  null,
  true,
  -1,
  0,
  0.5,
  1e308,
  2 ** 53,
  "",
  "__proto__",
  "constructor",
  "\u0000",
  "\ud800",
  "x".repeat(5000),
  [],
  {},
  [[]],
  [null],
];

export const junk = fc.oneof(fc.constantFrom(...JUNK), fc.jsonValue({ maxDepth: 3 }));

function pathsIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])]);
}

/** The value with one part, at any depth, replaced by junk or taken out. Each kind of part is as likely as the next. */
export function mutated(value) {
  const kinds = [...Map.groupBy(pathsIn(value), (path: string[]) => path.join().replaceAll(/\d+/g, "")).values()];
  const path = fc.constantFrom(...kinds).chain((paths) => fc.constantFrom(...paths));
  return fc.tuple(path, fc.option(junk, { nil: undefined })).map(([keys, part]: any) => {
    const changed = structuredClone(value);
    const holder = keys.slice(0, -1).reduce((parent, key) => parent[key], changed);
    if (part === undefined) delete holder[keys.at(-1)];
    else holder[keys.at(-1)] = part;
    return changed;
  });
}

/** The text with a stretch cut out, doubled or overwritten. */
export function damaged(text) {
  const place = fc.nat(text.length);
  return fc
    .tuple(place, place, fc.string({ unit: "binary" }))
    .map(([end, resume, middle]) => text.slice(0, end) + middle + text.slice(resume));
}
