/** Secrets ride after the #, which a browser never sends to a server. */
export function secretInAddress(name: "invite" | "device" | "join" | "key"): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

export function clearSecrets(): void {
  history.replaceState(null, "", location.pathname + location.search);
}
