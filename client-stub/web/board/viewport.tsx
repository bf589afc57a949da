import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { TABLE_SIDE } from "../../../shared/geometry/base.ts";
import { STARTING_DEPTH } from "../../../shared/protocol/cube.ts";
import { required } from "../../../shared/required.ts";
import { Stars } from "./art/stars.tsx";
import "./board.css";

const MARGIN = 10;
const ZOOM_STEP = 1.5;
const PAN_KEYS: Readonly<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [40, 0],
  ArrowRight: [-40, 0],
  ArrowUp: [0, 40],
  ArrowDown: [0, -40],
};

function movesView(this: SVGSVGElement, event: MouseEvent | TouchEvent): boolean {
  if (event.type === "wheel") return true;
  // One finger on the whole table scrolls the page.
  if ("touches" in event && event.touches.length > 1) return true;
  if ("touches" in event ? zoomTransform(this).k === 1 : event.button !== 0) return false;
  return !(event.target as Element).closest(".grip");
}

/** The table under a camera that pans and zooms by mouse, touch or keyboard. */
export function Viewport({ tools, children }: { tools: ComponentChildren; children: ComponentChildren }): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const world = useRef<SVGGElement>(null);
  const camera = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([1, 8])
        .translateExtent([
          [-MARGIN, -MARGIN],
          [TABLE_SIDE + MARGIN, TABLE_SIDE + MARGIN],
        ])
        .filter(movesView)
        .on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
          world.current?.setAttribute("transform", transform.toString());
          world.current?.style.setProperty("--zoom", `${transform.k}`);
        }),
    [],
  );
  const surface = (): ReturnType<typeof select<SVGSVGElement, unknown>> =>
    select(required(svg.current ?? undefined, "board"));
  useLayoutEffect(() => void surface().call(camera).on("dblclick.zoom", null), []);

  const pan = (event: KeyboardEvent): void => {
    const step = PAN_KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    camera.translateBy(surface(), ...step);
  };
  const side = TABLE_SIDE + 2 * MARGIN;
  return (
    <div class="viewport">
      <svg
        ref={svg}
        class="board"
        viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
        role="img"
        aria-label="The table. Arrow keys pan when zoomed in."
        tabindex={0}
        onKeyDown={pan}
      >
        <clipPath id="table-edge">
          <rect x={-MARGIN} y={-MARGIN} width={side} height={side} />
        </clipPath>
        <radialGradient id="glow" cx="0.7" r="0.7">
          <stop stop-color="#0f2a2a" />
          <stop offset="0.45" stop-color="#0c1529" />
          <stop offset="1" stop-color="#090d1c" />
        </radialGradient>
        <g ref={world}>
          <g class="table" transform={`translate(0 ${TABLE_SIDE}) scale(1 -1)`} clip-path="url(#table-edge)">
            <rect class="space" width={TABLE_SIDE} height={TABLE_SIDE} fill="url(#glow)" />
            <Stars />
            <path class="starting-line" d={`M${STARTING_DEPTH} 0V${TABLE_SIDE}`} />
            {children}
          </g>
        </g>
      </svg>
      <div class="row board-tools">
        <button type="button" class="small" aria-label="Zoom in" onClick={() => camera.scaleBy(surface(), ZOOM_STEP)}>
          +
        </button>
        <button
          type="button"
          class="small"
          aria-label="Zoom out"
          onClick={() => camera.scaleBy(surface(), 1 / ZOOM_STEP)}
        >
          −
        </button>
        <button type="button" class="small" onClick={() => camera.transform(surface(), zoomIdentity)}>
          Fit
        </button>
        {tools}
      </div>
    </div>
  );
}
