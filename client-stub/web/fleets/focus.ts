import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fleet } from "../../../shared/fleet/fleet.ts";

/** An edit often removes the button that made it. Focus then goes to that button's panel, or else to the whole. */
export function useKeptFocus(whole: RefObject<HTMLElement | null>, edited: unknown): (event: Event) => void {
  const panel = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    (panel.current?.isConnected ? panel.current : whole.current)?.focus({ preventScroll: true });
  }, [edited]);
  return ({ target }) => {
    if (target instanceof Element && !target.closest("dialog")) panel.current = target.closest("section[tabindex]");
  };
}

/** Takes the player to a ship that has just joined the fleet. */
export function useFocusOnNewShip(whole: RefObject<HTMLElement | null>, { ships }: Fleet): void {
  const before = useRef(ships);
  useLayoutEffect(() => {
    const added = ships.findIndex(({ ship }, index) => ship !== before.current[index]?.ship);
    if (ships.length > before.current.length)
      whole.current?.querySelectorAll<HTMLElement>(".fleet-ship")[added]?.focus();
    before.current = ships;
  }, [ships]);
}

/** A `ref` for a button that appears in place of the one just pressed. */
export function takeFocus(button: HTMLButtonElement | null): void {
  button?.focus();
}
