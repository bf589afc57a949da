import { at, refusal, WHOLE_FLEET, type Draft } from "./draft.ts";
import { readJson } from "./json.ts";

/** Base64 of JSON that opens with `{"`, after a "#" or by itself. */
const PAYLOAD = /(?:#|^)(eyJ[\w+/=%-]*)/g;

function readPayload(payload: string): Draft[] {
  const damaged = [refusal("The link is damaged or cut short: copy the whole of it again.")];
  try {
    const base64 = decodeURIComponent(payload)
      .replaceAll("-", "+")
      .replaceAll("_", "/")
      .replace(/={1,2}$/, "");
    const json = new TextDecoder().decode(Uint8Array.fromBase64(base64));
    return json.trimEnd().endsWith("}") ? readJson(json) : damaged;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof URIError) return damaged;
    throw error;
  }
}

/** Reads each share link in the text, Utopia's or our own. A link is more exact than a list beside it. */
export function readLinks(text: string): Draft[] {
  const payloads = new Set(text.matchAll(PAYLOAD).map(([, payload = ""]) => payload));
  const drafts = [...payloads].flatMap(readPayload);
  if (/\s/.test(text)) {
    for (const { notes } of drafts) notes.push(at(WHOLE_FLEET, "Read the link, and not the text around it."));
  }
  return drafts;
}
