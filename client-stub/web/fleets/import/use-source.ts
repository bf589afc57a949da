import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MAX_INPUT_BYTES, TOO_LARGE } from "../../../../shared/fleet/import/index.ts";

export interface Source {
  readonly text: string;
  readonly problem?: string;
  /** What a file or a dropped text pushed out of the box. */
  readonly replaced?: string;
}

export interface SourceControls extends Source {
  readonly isDragging: boolean;
  readonly type: (text: string) => void;
  readonly replace: (text: string) => void;
  readonly readFiles: (files: FileList | null) => void;
}

/** A lobby shows a second box in a dialog, for a bot's fleet. Each has its own draft, and only one takes a drop. */
function openDialog(): Element | null {
  return document.querySelector("dialog:modal");
}

function readDraft(key: string): string {
  try {
    return sessionStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

function keepDraft(key: string, text: string): void {
  try {
    sessionStorage.setItem(key, text);
  } catch {
    // The text is still in the box.
  }
}

function isField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

function isInFront(box: HTMLElement | null): boolean {
  return box !== null && box.checkVisibility() && box.closest("dialog") === openDialog();
}

/** The text to import. It survives a reload, and takes whatever is dropped or pasted anywhere on the page. */
export function useSource(box: RefObject<HTMLElement | null>, link?: string): SourceControls {
  const [draftKey] = useState(() => (openDialog() ? "wolf359.pastedForBot" : "wolf359.pasted"));
  const [source, setSource] = useState<Source>(() =>
    link ? { text: link, replaced: readDraft(draftKey) } : { text: readDraft(draftKey) },
  );
  const [isDragging, setDragging] = useState(false);

  const refuse = (problem: string): void => setSource((old) => ({ ...old, problem }));
  const type = (text: string): void => {
    keepDraft(draftKey, text);
    setSource(({ replaced }) => ({ text, replaced }));
  };
  const replace = (text: string): void => {
    if (text.length > MAX_INPUT_BYTES) return refuse(TOO_LARGE);
    keepDraft(draftKey, text);
    setSource((old) => ({ text, replaced: old.text === text ? old.replaced : old.text }));
  };
  const readFiles = (files: FileList | null): void => {
    const [file, another] = files ?? [];
    if (another) return refuse("Give one file at a time.");
    if (!file) return;
    if (file.size > MAX_INPUT_BYTES) return refuse(TOO_LARGE);
    if (file.size === 0) return refuse(`${file.name} is empty.`);
    file.text().then(replace, () => refuse(`${file.name} cannot be read.`));
  };

  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      if (!isInFront(box.current)) return;
      const text = data?.getData("text/plain") ?? "";
      const isTyping = isField(event.target) && text.length <= MAX_INPUT_BYTES;
      if (data?.files.length) readFiles(data.files);
      else if (text && !isTyping) replace(text);
      else return;
      event.preventDefault();
    };
    const listening = new AbortController();
    const { signal } = listening;
    const hover = (event: DragEvent): void => {
      if (!isInFront(box.current)) return;
      event.preventDefault();
      setDragging(true);
    };
    const drop = (event: DragEvent): void => {
      setDragging(false);
      take(event, event.dataTransfer);
    };
    document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    document.addEventListener("dragover", hover, { signal });
    document.addEventListener("dragleave", () => setDragging(false), { signal });
    document.addEventListener("drop", drop, { signal });
    return () => listening.abort();
  }, []);

  return { ...source, isDragging, type, replace, readFiles };
}
