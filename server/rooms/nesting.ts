import { DEEPEST_NESTING, LARGEST_MESSAGE } from "../../shared/protocol/limits.ts";

/** MessagePack can refer to one part many times, so a short message can stand for a huge one. */
export function nestingProblem(message: unknown): string | undefined {
  let values = 0;
  const fits = (value: unknown, depth: number): boolean =>
    ++values <= LARGEST_MESSAGE &&
    (typeof value !== "object" ||
      value === null ||
      (depth < DEEPEST_NESTING && Object.values(value).every((part) => fits(part, depth + 1))));
  return fits(message, 0) ? undefined : `it is nested more than ${DEEPEST_NESTING} deep, or has too many parts`;
}
