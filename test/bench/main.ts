import { Command } from "commander";
import { benchFleetImport } from "./fleet-import.ts";
import { benchMatches } from "./matches.ts";
import { benchPairing } from "./pairing.ts";

new Command("bench")
  .option("--quick", "a short run")
  .option("--json", "print one JSON value")
  .action(({ quick, json }) => {
    const matches = benchMatches(quick ? 6 : 20);
    const fleetImport = quick ? undefined : benchFleetImport();
    const pairing = (quick ? [512] : [10, 17, 64, 511, 512]).map(benchPairing);
    if (json) return console.log(JSON.stringify({ ...matches, pairing, fleetImport }));
    console.log(`${matches.matchesPerSecond} whole matches a second on one core (goal: 500)`);
    console.log(`Preset fleets, cadet bots, ${matches.meanRounds} rounds on average`);
    console.table(pairing);
    if (fleetImport) console.table(fleetImport);
  })
  .parse();
