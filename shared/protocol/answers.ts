import { z } from "zod";
import { type Echo, echoPose, longestSlide } from "../geometry/echo.ts";
import { placementProblem } from "../geometry/placement.ts";
import { type Answer, type DicePrompt, type EchoPrompt, type PlacePrompt, type Prompt, piecesOf } from "./prompts.ts";

const word = z.string().max(200);

const SHAPES = {
  choice: word,
  perShip: z.record(word, word),
  place: z.strictObject({ piece: word, x: z.number(), y: z.number(), heading: z.number().min(-720).max(720) }),
  echo: z.strictObject({ side: z.enum(["left", "right"]), speed: z.int(), slide: z.number() }).nullable(),
  dice: z.array(z.int()).max(100),
};

/** Any answer's shape. Whether it suits its prompt is for `answerProblem` to say. */
export const answerSchema = z.union(
  Object.values(SHAPES),
  "it is not an answer to any kind of prompt",
) as z.ZodType<Answer>;

function perShipProblem(
  ships: readonly { ship: string }[],
  answer: Record<string, string>,
  allows: (index: number, choice: string) => boolean,
): string | undefined {
  for (const [index, { ship }] of ships.entries()) {
    const choice = answer[ship];
    if (choice === undefined) return `Nothing was chosen for ${ship}.`;
    if (!allows(index, choice)) return `${ship} cannot choose "${choice}" now.`;
  }
  return Object.keys(answer).length > ships.length ? "The answer names a ship that was not asked about." : undefined;
}

function placeProblem(prompt: PlacePrompt, answer: PlacePrompt["default"]): string | undefined {
  const piece = piecesOf(prompt).find(({ id }) => id === answer.piece);
  if (!piece) return `${prompt.permission} does not let you place "${answer.piece}" now.`;
  const problem = placementProblem(piece, answer);
  return problem && `${prompt.permission} does not allow ${piece.name} there: ${problem}.`;
}

function echoProblem({ start, lanes, placement }: EchoPrompt, echo: Echo | null): string | undefined {
  if (echo === null) return undefined;
  if (!lanes.some(({ side, speed }) => side === echo.side && speed === echo.speed)) {
    return `The ship cannot echo ${echo.side} with the straight ${echo.speed} template.`;
  }
  if (Math.abs(echo.slide) > longestSlide(start)) return `An echo slides at most ${longestSlide(start)} mm.`;
  const problem = placementProblem(placement, echoPose(start, echo));
  return problem && `The ship cannot end there: ${problem}.`;
}

function diceProblem({ selectable, most }: DicePrompt, dice: readonly number[]): string | undefined {
  if (dice.length > most) return `At most ${most} of the dice can be chosen.`;
  if (new Set(dice).size < dice.length) return "A die was chosen twice.";
  return dice.every((die) => selectable.includes(die)) ? undefined : "One of those dice cannot be chosen.";
}

/** Why an answer is illegal, if it is. */
export function answerProblem(prompt: Prompt, answer: unknown): string | undefined {
  const check = <Shape>(
    shape: z.ZodType<Shape>,
    problem: (parsed: Shape) => string | undefined,
  ): string | undefined => {
    const parsed = shape.safeParse(answer);
    return parsed.success ? problem(parsed.data) : `That is not an answer to a "${prompt.kind}" prompt.`;
  };
  switch (prompt.kind) {
    case "choice":
      return check(SHAPES.choice, (choice) =>
        prompt.options.some(({ id }) => id === choice) ? undefined : `"${choice}" is not one of the options.`,
      );
    case "plan":
      return check(SHAPES.perShip, (dials) =>
        perShipProblem(prompt.ships, dials, (index, choice) =>
          Boolean(prompt.ships[index]?.dial.some(({ maneuver }) => maneuver === choice)),
        ),
      );
    case "shields":
      return check(SHAPES.perShip, (orders) =>
        perShipProblem(prompt.ships, orders, (index, choice) =>
          Boolean(prompt.ships[index]?.orders.some((order) => order === choice)),
        ),
      );
    case "place":
      return check(SHAPES.place, (pose) => placeProblem(prompt, pose));
    case "echo":
      return check(SHAPES.echo, (echo) => echoProblem(prompt, echo));
    case "dice":
      return check(SHAPES.dice, (dice) => diceProblem(prompt, dice));
  }
}
