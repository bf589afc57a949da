import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Problem } from "../../ui/problem.tsx";
import { Reading, type ReadingProps } from "./reading.tsx";
import { useSource } from "./use-source.ts";

const EXAMPLE = "USS Enterprise-D\n- Jean-Luc Picard\n- Engage\n\nMiranda Class";

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 2;
}

export function ImportPanel({ link, ...reading }: ReadingProps & { link?: string }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const source = useSource(box, link);
  const { text, replaced } = source;
  const chooser = useRef<HTMLInputElement>(null);
  const showLine = (line: number): void => {
    if (box.current) selectLine(box.current, line);
  };
  return (
    <div class={source.isDragging ? "stack fleet-import dragging" : "stack fleet-import"}>
      <label class="field">
        Paste or drop a fleet: a typed list, a link, or a Space Dock or Utopia export
        <textarea
          ref={box}
          class="fleet-text"
          rows={text ? 9 : 5}
          spellcheck={false}
          autocapitalize="off"
          placeholder={EXAMPLE}
          value={text}
          onInput={({ currentTarget }) => source.type(currentTarget.value)}
        />
      </label>
      <div class="row">
        <button type="button" class="small" onClick={() => chooser.current?.click()}>
          Choose a file
        </button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            source.readFiles(currentTarget.files);
            currentTarget.value = "";
          }}
        />
        {text && (
          <button type="button" class="small" onClick={() => source.replace("")}>
            Clear
          </button>
        )}
        {replaced && (
          <button type="button" class="small" onClick={() => source.replace(replaced)}>
            Bring back the earlier text
          </button>
        )}
      </div>
      <Problem text={source.problem} />
      {text.trim() && <Reading key={replaced} {...reading} text={text} onShowLine={showLine} />}
    </div>
  );
}
