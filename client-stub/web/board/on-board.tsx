import { type ComponentChildren, type VNode, createContext, createPortal } from "preact";
import { useContext } from "preact/hooks";
import type { Point } from "../../../shared/geometry/polygon.ts";

/** The board's top layer, once it exists. */
export const BoardLayer = createContext<SVGGElement | null>(null);

/** Lets a control outside the board draw on it, in the table's millimetres. */
export function OnBoard({ children }: { children: ComponentChildren }): VNode | null {
  const layer = useContext(BoardLayer);
  return layer && createPortal(children, layer);
}

function usePointOnTable(): (event: MouseEvent) => Point {
  const layer = useContext(BoardLayer);
  return ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(layer?.getScreenCTM()?.inverse());
}

/** A part of the board that reports where it was clicked. */
export function Spot({ onPick, children }: { onPick: (at: Point) => void; children: ComponentChildren }): VNode {
  const onTable = usePointOnTable();
  return <g onClick={(event) => onPick(onTable(event))}>{children}</g>;
}

interface GripProps {
  /** Hears where on the table the pointer is, from when it is pressed until it is let go. */
  readonly onDrag: (to: Point) => void;
  readonly onGrab?: (at: Point) => void;
  readonly children: ComponentChildren;
}

/** Something on the board that a drag moves, instead of panning the view. */
export function Grip({ onDrag, onGrab = onDrag, children }: GripProps): VNode {
  const onTable = usePointOnTable();
  return (
    <g
      class="grip"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        onGrab(onTable(event));
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && onDrag(onTable(event))}
    >
      {children}
    </g>
  );
}
