import { signal } from "@preact/signals";
import { newSecret } from "../../shared/fairness/secret.ts";
import { type Receipt, type TableConnection, Wolf359Client } from "../connection/index.ts";

// What this browser remembers about its player.

function recall<Value>(key: string): Value | undefined {
  const json = localStorage.getItem(`wolf359.${key}`);
  return json === null ? undefined : (JSON.parse(json) as Value);
}

function remember<Value>(key: string, value: Value): Value {
  localStorage.setItem(`wolf359.${key}`, JSON.stringify(value));
  return value;
}

export interface Preference<Value> {
  value: Value;
}

/** A component that reads one is drawn again when it changes. */
function preference<Value>(key: string, initial: Value): Preference<Value> {
  const current = signal(recall<Value>(key) ?? initial);
  return {
    get value() {
      return current.value;
    },
    set value(value) {
      current.value = remember(key, value);
    },
  };
}

export const client = new Wolf359Client(location.origin, recall<string>("token") ?? remember("token", newSecret()));

export const playerName = preference("name", "");
export const dismissedHints = preference<readonly string[]>("dismissedHints", []);
export const mutedAuthors = preference<readonly string[]>("mutedAuthors", []);
/** The events that this browser has joined or organized, newest first. */
export const myEvents = preference<readonly { id: string; name: string }[]>("events", []);
export const organizerKeys = preference<Readonly<Record<string, string>>>("organizerKeys", {});
export const turnSound = preference("turnSound", true);
/** 0 turns animation off. */
export const animationSpeed = preference("animationSpeed", matchMedia("(prefers-reduced-motion)").matches ? 0 : 1);

export function receiptFor(table: string): Receipt | undefined {
  return recall<Receipt>(`receipt.${table}`);
}

/** The receipt is kept first, so that a crash cannot leave the dice with a value that this browser has forgotten. */
export function declareReady(connection: TableConnection): Promise<Receipt> {
  return connection.ready(receiptFor(connection.id) ?? remember(`receipt.${connection.id}`, connection.newReceipt()));
}
