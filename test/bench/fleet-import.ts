import { exportLink, exportSpaceDock } from "../../shared/fleet/export.ts";
import { importFleets } from "../../shared/fleet/import/index.ts";

const USUAL = `Saturday's list

U.S.S. Enterprise-D (28)
Jean-Luc Picard (6)
Engage (3)
Data (3)
Photon Torpedoes (5)

Romulan Starship (Valdore Class) (28)
Toreth (4)
Tactical Officer (3)

Keldon Class (24)
Gul Ranor (3)
Boheeka (2)
Dorsal Weapons Array (3)

Resource: Command Tokens (5)
Fleet total: 117
`;

function medianMs(input: string, runs: number): number {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    importFleets(input);
    return performance.now() - start;
  });
  return Number(times.toSorted((first, second) => first - second)[Math.floor(runs / 2)].toFixed(3));
}

function repeated(unit: string, bytes: number): string[] {
  return Array(Math.floor(bytes / (unit.length + 1))).fill(unit);
}

/** Median import times for a usual fleet, and for large inputs at two sizes to show how time grows. */
export function benchFleetImport() {
  const [{ fleet }] = importFleets(USUAL);
  if (!fleet) throw new Error("The sample fleet no longer imports");
  const squad = exportSpaceDock(fleet);
  const usual = { "typed list": USUAL, "Space Dock JSON": squad, link: exportLink(fleet, "https://example.com") };
  const large = {
    "many squads": (bytes: number) => `[${repeated(squad, bytes).join(",")}]`,
    "unknown lines": (bytes: number) => repeated("no such card, ".repeat(20), bytes).join("\n"),
    "one long line": (bytes: number) => repeated("(Worf", bytes).join(" "),
  };
  return [
    ...Object.entries(usual).map(([input, text]) => ({ input, bytes: text.length, ms: medianMs(text, 201) })),
    ...Object.entries(large).flatMap(([input, make]) =>
      [99_000, 990_000].map(make).map((text) => ({ input, bytes: text.length, ms: medianMs(text, 5) })),
    ),
  ];
}
