import { Router } from "express";
import { z } from "zod";
import { fleetSchema } from "../../shared/fleet/fleet.ts";
import type { Prompt } from "../../shared/protocol/prompts.ts";
import type { Question } from "../bots/think.ts";
import { Refusal } from "../engine/errors.ts";
import { FleetTrials } from "../lab/trial.ts";
import { Exhibition } from "../match/hosting/exhibition.ts";
import type { HostedTable } from "../match/hosting/hosted-table.ts";
import type { Tables } from "../match/hosting/tables.ts";
import type { Spend } from "./guards.ts";
import { requirePlayer } from "./player.ts";
import { tableId } from "./table-routes.ts";

const trialSchema = z.strictObject({ fleet: fleetSchema });

function questionFor(table: HostedTable, player: string): Question {
  const seat = table.seatOf(player);
  const { seats, board } = table.shown;
  if (seat === undefined) throw new Refusal("You have no seat at this table.");
  if (seats.some(({ bot }, index) => !bot && index !== seat))
    throw new Refusal("Hints are only for a match with no other person in it.");
  const prompt = seats[seat]?.prompt;
  if (!board || !prompt) throw new Refusal("You have nothing to decide.");
  return { board, prompt: JSON.parse(prompt) as Prompt, lastRound: table.lastRound };
}

export function botRoutes(tables: Tables, spend: Spend): Router {
  const exhibition = new Exhibition(tables);
  const trials = new FleetTrials();
  const openQuestion = tables.operation("openQuestion", questionFor);
  return Router()
    .get("/api/tables/:id/hint", spend("hints"), async (request, response) => {
      const player = requirePlayer(request);
      const question = await openQuestion(tableId(request), player);
      response.json({ prompt: question.prompt.id, answer: await tables.thinkers.answer(question) });
    })
    .post("/api/exhibition", async (_request, response) => {
      response.json({ id: await exhibition.tableId() });
    })
    .post("/api/trials", spend("trials"), async (request, response) => {
      response.json(await trials.run(trialSchema.parse(request.body).fleet));
    });
}
