import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { exportLink, exportSpaceDock, exportText } from "../../../../shared/fleet/export.ts";
import type { Fleet } from "../../../../shared/fleet/fleet.ts";
import type { PriceList } from "../../../../shared/fleet/formats.ts";
import { Problem } from "../../ui/problem.tsx";
import { messageOf } from "../../ui/use-loaded.ts";
import { titleOf } from "../words.ts";

interface Form {
  readonly label: string;
  readonly extension?: string;
  readonly write: (fleet: Fleet, prices: PriceList) => string;
}

const TEXT: Form = { label: "Text", extension: "txt", write: exportText };
const FORMS: readonly Form[] = [
  TEXT,
  { label: "Space Dock", extension: "spacedock", write: exportSpaceDock },
  { label: "Link", write: (fleet) => exportLink(fleet, location.origin) },
];

function written(form: Form, fleet: Fleet, prices: PriceList): { text?: string; problem?: string } {
  if (fleet.ships.length === 0) return {};
  try {
    return { text: form.write(fleet, prices) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export function ExportPanel({ fleet, prices }: { fleet: Fleet; prices: PriceList }): VNode {
  const [form, setForm] = useState(TEXT);
  const [copied, setCopied] = useState<{ text?: string; outcome: string }>();
  const box = useRef<HTMLTextAreaElement>(null);
  const { text, problem } = written(form, fleet, prices);
  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text ?? "");
      setCopied({ text, outcome: "Copied." });
    } catch {
      // Plain HTTP has no clipboard.
      setCopied({ text, outcome: "The text is selected: copy it with your keyboard or menu." });
    }
  };
  return (
    <section class="panel stack" aria-label="Export">
      <h2>Export</h2>
      <div class="row">
        {FORMS.map((each) => (
          <button
            key={each.label}
            type="button"
            class="small"
            aria-pressed={each === form}
            onClick={() => setForm(each)}
          >
            {each.label}
          </button>
        ))}
      </div>
      <Problem text={problem} />
      {fleet.ships.length === 0 && <p class="note">Add a ship first.</p>}
      {text && (
        <>
          <textarea ref={box} class="fleet-text" aria-label="Exported fleet" rows={8} readOnly value={text} />
          <div class="row">
            <button type="button" class="small" onClick={() => void copy()}>
              Copy
            </button>
            {form.extension && (
              <a
                class="button small"
                download={`${titleOf(fleet)}.${form.extension}`}
                href={`data:application/octet-stream,${encodeURIComponent(text.toWellFormed())}`}
              >
                Download
              </a>
            )}
            <span class="note" role="status">
              {copied?.text === text && copied.outcome}
            </span>
          </div>
        </>
      )}
    </section>
  );
}
