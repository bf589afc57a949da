import { CUBE } from "../../../../shared/protocol/cube.ts";

/** What Red scored each time, as "attack 3" or "effect 1". */
export function scored(game) {
  return game.events("cubeDamaged").flatMap(({ seat, cause, points }) => (seat === 0 ? [`${cause} ${points}`] : []));
}

/** The ships that declared attacks, in order. */
export function attackers(game) {
  return game.events("attackDeclared").map(({ ship }) => ship);
}

/** For a table that starts in Activation: a straight 1 leaves the ship `gap` mm from the Cube. */
export function arriving(builder, gap, offset = 0) {
  return builder.facingCube({ gap: gap + 80, offset }).flying("straight-1");
}

export function turnedAway(builder, heading = 180) {
  return builder.having({ heading, y: CUBE.y });
}

/** Takes every default until the next dials are due, which they may be already. */
export function playedOut(game) {
  return game.skipUntil((prompt) => !prompt || prompt.kind === "plan");
}
