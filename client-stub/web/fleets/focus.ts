import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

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

/** A `ref` for a button that appears in place of the one just pressed. */
export function takeFocus(button: HTMLButtonElement | null): void {
  button?.focus();
}
