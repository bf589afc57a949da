import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface DialogButtonProps {
  readonly label: string;
  readonly title?: string;
  readonly class?: string;
  readonly children: (close: () => void) => ComponentChildren;
}

/** A button that opens a modal dialog. The contents exist only while it is open. */
export function DialogButton({ label, title = label, class: buttonClass, children }: DialogButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), [isOpen]);
  const close = (): void => dialog.current?.close();
  return (
    <>
      <button type="button" class={buttonClass} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <dialog ref={dialog} class="panel" aria-label={title} onClose={() => setOpen(false)}>
          <div class="stack">
            <div class="row spread">
              <h2>{title}</h2>
              <button type="button" class="small" onClick={close}>
                Close
              </button>
            </div>
            {children(close)}
          </div>
        </dialog>
      )}
    </>
  );
}
