import { inspect } from "node:util";
import { Argument, Command } from "commander";

/** Each is loaded only when it is run. */
const BENCHES = {
  async headline(isQuick) {
    const matches = (await import("./matches.ts")).benchMatches(isQuick ? 2 : 20);
    return { ...matches, ...(await (await import("./hosting.ts")).benchHosting(isQuick)) };
  },
  soak: async (isQuick) => (await import("./soak.ts")).benchSoak({ minutes: isQuick ? 1 : 10, perSecond: 500 }),
  // People give about 180 commands in a match of an hour.
  "human-pace": async (isQuick) => (await import("./soak.ts")).benchSoak({ minutes: isQuick ? 1 : 4, perSecond: 50 }),
  "start-up": async (isQuick) => (await import("./start-up.ts")).benchStartUp(isQuick),
  wide: async () => (await import("./wide.ts")).benchWide(),
  pairing: async () => [10, 17, 64, 511, 512].map((await import("./pairing.ts")).benchPairing),
  imports: async () => (await import("./fleet-import.ts")).benchFleetImport(),
};

await new Command("bench")
  .addArgument(new Argument("[bench]").choices(Object.keys(BENCHES)).default("headline"))
  .option("--quick", "a short run")
  .option("--json", "print one JSON value")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(async (name, { quick, json }) => {
    const figures = await BENCHES[name](quick);
    console.log(json ? JSON.stringify(figures) : inspect(figures, { depth: null, breakLength: 120, compact: 4 }));
  })
  .parseAsync();
