import { Argument, Command } from "commander";
import { crashDrill } from "./crash.ts";

const DRILLS = { crash: crashDrill };

await new Command("drill")
  .description("put a real server through trouble, and check that nothing is lost")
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
    process.exitCode = problems.length > 0 ? 1 : 0;
  })
  .parseAsync();
