import type { Board } from "../../../shared/protocol/board.ts";
import { CUBE } from "../../../shared/protocol/cube.ts";
import { type Answer, type PlacePrompt, piecesOf } from "../../../shared/protocol/prompts.ts";
import { type Random, pick } from "../bot.ts";
import { placeSomewhere } from "../placing.ts";

const ELBOW_ROOM = 65;

/** Wrecks go to the Cube's flanks as cover, which leaves the middle clear. Ships start abreast in that lane. */
export function setUp(board: Board, prompt: PlacePrompt, random: Random): Answer {
  const piece = pick(piecesOf(prompt), random);
  const isShip = board.ships.some(({ id }) => id === piece.id);
  let tried = 0;
  return placeSomewhere(prompt, piece, () => {
    const side = tried++ % 2 === 0 ? 1 : -1;
    return isShip
      ? { x: prompt.default.x, y: CUBE.y + side * Math.floor(tried / 2) * ELBOW_ROOM, heading: 0 }
      : { x: CUBE.x - 300 + random() * 400, y: CUBE.y + side * (190 + random() * 220), heading: 0 };
  });
}
