import { Command } from "commander";
import { benchFleetImport } from "./fleet-import.ts";
import { benchMatches } from "./matches.ts";

new Command("bench")
  .option("--quick", "a short run")
  .option("--json", "print one JSON value")
  .action(({ quick, json }) => {
    const matches = benchMatches(quick ? 6 : 20);
    const fleetImport = quick ? undefined : benchFleetImport();
    if (json) return console.log(JSON.stringify({ ...matches, fleetImport }));
    console.log(`${matches.matchesPerSecond} whole matches a second on one core (goal: 500)`);
    console.log(`Preset fleets, cadet bots, ${matches.meanRounds} rounds on average`);
    if (fleetImport) console.table(fleetImport);
  })
  .parse();
