// A program of a user's, outside the checkout. It is type-checked against the installed package, and then run.
import { PRESETS, type Prompt, type TableView, Wolf359Client, receiptProblem } from "wolf359/client";

export async function play(url: string): Promise<string> {
  const client = new Wolf359Client(url);
  const { id } = await client.openTable("Sisko", { minutes: 0.01 });
  const table = await client.connect(id);
  // The admiral thinks in a thread, which has to find its script.
  await table.send({ type: "seatBot", seat: 1, level: "admiral", fleet: PRESETS.klingon });
  await table.send({ type: "chooseFleet", fleet: PRESETS.federation });
  const receipt = await table.ready();
  const openPrompt = ({ own }: TableView): Prompt | undefined =>
    own?.sealedAnswer === undefined ? own?.prompt : undefined;
  for (let prompt; (prompt = openPrompt(await table.until((view) => view.status === "finished" || openPrompt(view))));)
    await table.answer(prompt, prompt.default);
  table.close();
  // @ts-expect-error: were the types missing, this would pass.
  table.view.board?.round satisfies string | undefined;
  return receiptProblem(await client.replay(id), receipt) ?? table.view.status;
}
