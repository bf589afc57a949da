import type { VNode } from "preact";
import { volleyAgainst } from "../../../shared/protocol/cube.ts";
import { DieFace, FACES } from "../match/die-face.tsx";
import { DialogButton } from "./dialog.tsx";

const LEGEND = [
  { face: "hit", die: "attack" },
  { face: "crit", die: "attack" },
  { face: "battleStations", die: "attack" },
  { face: "evade", die: "defense" },
] as const;
const FLEET_SIZES = [5, 4, 3, 2, 1];

function Guide(): VNode {
  return (
    <>
      <p>
        Two to four fleets face one Borg Cube. You cannot fire on each other, and the Cube cannot be destroyed. Whoever
        has damaged it most when time runs out wins.
      </p>
      <h3>Setting up</h3>
      <p>
        Take turns placing six wrecks, then deploy along the west edge. A wreck is cover: it soaks up one of the Cube’s
        attacks and is then gone.
      </p>
      <h3>Each round</h3>
      <ol>
        <li>
          <b>Planning.</b> Secretly set a maneuver for each ship. A red one costs your actions until you fly a green
          one.
        </li>
        <li>
          <b>Activation.</b> Ships move, lowest captain skill first, and each takes one action. Bumping or hitting a
          wreck costs the action, and leaving the table loses the ship.
        </li>
        <li>
          <b>Combat.</b> Ships with the Cube in arc at Range 1–3 fire, highest skill first. Range 1 adds an attack die;
          Range 3 adds a defense die. Then the Cube fires at the nearest ships, however far away they are.
        </li>
        <li>
          <b>End.</b> Unspent Evade, Scan and Battle Stations tokens go, and cloaked ships may raise shields.
        </li>
      </ol>
      <table>
        <caption>The Cube’s volley</caption>
        <thead>
          <tr>
            <th>Ships in play</th>
            <th>Targets</th>
            <th>Dice at each</th>
          </tr>
        </thead>
        <tbody>
          {FLEET_SIZES.map((ships, row) => (
            <tr key={ships}>
              <td>{row === 0 ? `${ships} or more` : ships}</td>
              <td>{volleyAgainst(ships).targets}</td>
              <td>{volleyAgainst(ships).dice}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>Dice</h3>
      <p class="row">
        {LEGEND.map(({ face, die }) => (
          <span key={face}>
            <DieFace face={face} die={die} /> {FACES[face].name}
          </span>
        ))}
      </p>
      <p>
        Each Evade cancels one result, Hits first. A Battle Stations token turns those faces into Hits or Evades, and a
        target lock rerolls any attack dice.
      </p>
      <h3>Scoring</h3>
      <p>
        Each Hit or Critical scores 1, and an attack’s first Critical scores 1 more. If all your surviving ships
        attacked in a round, each that did damage scores 1 more: a Coordinated Attack.
      </p>
      <p>The winner takes 2 Battle Points, or 3 with a lead of 20. Everyone else takes 1.</p>
    </>
  );
}

export function GuideButton(): VNode {
  return (
    <DialogButton label="How to play" class="small">
      {() => <Guide />}
    </DialogButton>
  );
}
