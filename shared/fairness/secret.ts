import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** 256 random bits in hex, for seeds, tokens and contributions to the dice. */
export function newSecret(): string {
  return bytesToHex(randomBytes(32));
}
