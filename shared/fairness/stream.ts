import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import seedrandom from "seedrandom";

// docs/fair-dice.md describes this derivation, and released replays depend on it.

export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Draw number `index` of a match, as a whole number below `sides`. */
export type DrawStream = (index: number, sides: number) => number;

/** `entropy` holds each seat's contribution, by seat. */
export function drawStream(seed: string, entropy: readonly string[]): DrawStream {
  const generator = seedrandom(hashOf([seed, ...entropy].join(":")));
  const words: number[] = [];
  return (index, sides) => {
    while (words.length <= index) words.push(generator.int32());
    return Math.floor((((words[index] as number) >>> 0) * sides) / 2 ** 32);
  };
}
