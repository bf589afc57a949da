import type { VNode } from "preact";
import { CubeArt } from "../board/art/cube.tsx";
import { ShipArt } from "../board/art/ships.tsx";
import { Stars } from "../board/art/stars.tsx";

const ATTACKERS = [
  { shipClass: "5000", seat: 0, at: "translate(70 160) rotate(-10) scale(2)" },
  { shipClass: "5008", seat: 1, at: "translate(120 50) rotate(14) scale(1.7)" },
  { shipClass: "5003", seat: 0, at: "translate(190 200) rotate(-26) scale(1.1)" },
];

export function Hero(): VNode {
  return (
    <svg viewBox="0 0 480 240" aria-hidden="true">
      <g transform="scale(0.53)">
        <Stars />
      </g>
      <g transform="translate(375 120) scale(1.45 -1.45)">
        <CubeArt />
      </g>
      <path class="beam seat-0" d="M106 153L300 122M210 190L305 150" />
      <path class="beam seat-1" d="M150 58L298 98" />
      {ATTACKERS.map(({ shipClass, seat, at }) => (
        <g key={at} class={`seat-${seat}`} transform={at}>
          <ShipArt shipClass={shipClass} />
        </g>
      ))}
    </svg>
  );
}
