import { Argument, Command } from "commander";
import { abuseDrill } from "./abuse.ts";
import { cardsDrill } from "./cards.ts";
import { clusterDrill } from "./cluster.ts";
import { crashDrill } from "./crash.ts";
import { releaseDrill } from "./release.ts";

const DRILLS = {
  crash: crashDrill,
  cluster: clusterDrill,
  abuse: abuseDrill,
  release: releaseDrill,
  cards: ({ quick }) => cardsDrill(quick ? 100 : 5000),
};

await new Command("drill")
  .description("put the server or the rules through trouble, and check that nothing is lost")
  .addArgument(new Argument("<drill>").choices(Object.keys(DRILLS)))
  .option("--quick", "a short run, for CI")
  .option("--json", "print one JSON value")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(async (name, { quick, json }) => {
    const { trials, problems, ...figures } = await DRILLS[name]({ quick });
    for (const problem of problems) console.error(problem);
    const result = { trials, failures: problems.length, ...figures };
    if (json) console.log(JSON.stringify(result));
    else for (const [figure, value] of Object.entries(result)) console.log(`${figure}:`, value);
    // Requests to a server that was killed would keep it waiting for their time-outs.
    process.exit(problems.length > 0 ? 1 : 0);
  })
  .parseAsync();
