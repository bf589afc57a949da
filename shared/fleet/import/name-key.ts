/** A name without case, accents, spaces or punctuation, so that "USS Enterprise D" equals "U.S.S. Enterprise-D". */
export function nameKey(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/[^a-z0-9]/g, "");
}
