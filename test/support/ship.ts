import { CARDS, cardById } from "../../shared/catalog/cards.ts";
import { classOf } from "../../shared/catalog/classes.ts";
import { CUBE } from "../../shared/protocol/cube.ts";

export const CUBE_WEST_FACE = CUBE.x - CUBE.size / 2;

function shipCard(idOrClass) {
  const generic = CARDS.find((card) => card.type === "ship" && !card.hasText && classOf(card).name === idOrClass);
  return generic ?? cardById(idOrClass);
}

/** Describes a ship for `table`, by card id or by the name of its class. Unless placed, it is far west of the Cube. */
export function ship(idOrClass = "Galaxy Class") {
  const card = shipCard(idOrClass);
  const { size } = classOf(card);
  const spec = { card: card.id, cards: [], fields: {}, criticals: [], cardFields: {}, maneuver: undefined };
  const builder = {
    spec,
    at: (x, y, heading = 0) => builder.having({ x, y, heading }),
    /** West of the Cube, in the middle of a range band or `gap` mm from it, and `offset` mm north of its middle. */
    facingCube: ({ range = 1, gap = range * 100 - 50, offset = 0 } = {}) =>
      builder.at(CUBE_WEST_FACE - gap - size / 2, CUBE.y + offset),
    /** Its captain and upgrades, by id. */
    with(...ids) {
      spec.cards.push(...ids);
      return builder;
    },
    /** Fields of a card aboard, such as `{ state: "disabled" }` or `{ tokens: 2 }`. */
    withCard(id, fields) {
      spec.cardFields[id] = fields;
      return builder.with(id);
    },
    /** Any fields of a ship on the board, such as `{ shields: 0, battleStations: 1, lock: "cube" }`. */
    having(fields) {
      Object.assign(spec.fields, fields);
      return builder;
    },
    /** Face-up damage cards, from before this round. */
    suffering(...ids) {
      spec.criticals.push(...ids);
      return builder;
    },
    /** Its dial, for a table that starts in the Activation Phase. */
    flying(maneuver) {
      spec.maneuver = maneuver;
      return builder;
    },
  };
  return builder;
}

/** A rectangular wreck, by its centre. */
export function wreck(id, x, y, width = 20, height = 60) {
  const [dx, dy] = [width / 2, height / 2];
  const outline = [
    { x: x - dx, y: y - dy },
    { x: x + dx, y: y - dy },
    { x: x + dx, y: y + dy },
    { x: x - dx, y: y + dy },
  ];
  return { id, name: id, outline };
}
