import { copy } from "../../engine/copy.ts";
import type { Game } from "../game.ts";

type Data = Record<string, unknown>;

/** In place, because running rules hold on to ships and cards. */
function overwrite(target: Data, source: Data): void {
  if (Array.isArray(target)) target.length = source.length as number;
  for (const key of Object.keys(target)) if (!(key in source)) delete target[key];
  for (const [key, value] of Object.entries(source)) {
    const current = target[key];
    if (value && current && typeof value === "object") overwrite(current as Data, value as Data);
    else target[key] = value;
  }
}

/** Returns a function that puts the board and the secrets back as they are now. */
export function markForWindingBack({ board, secrets }: Game): () => void {
  const saved = copy({ board, secrets });
  return () => overwrite({ board, secrets }, saved);
}
