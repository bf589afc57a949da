import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatSchema, resolveFormat } from "../../../shared/fleet/formats.ts";
import type { Format, FormatChoice, FormatName, PriceList } from "../../../shared/fleet/formats.ts";
import { FIGURE_LABELS } from "../lobby/labels.ts";
import { SelectField } from "../ui/fields.tsx";

type Figure = Exclude<keyof Format, "prices">;

export const FORMAT_TITLES: Readonly<Record<FormatName, string>> = {
  open: "Open",
  collective: "Collective",
  "october-2014": "October 2014",
};

const PRICE_LABELS: Readonly<Record<PriceList, string>> = { "2014": "2014", later: "Later" };

const FIGURES = Object.entries(FIGURE_LABELS) as [Figure, string][];

interface FigureProps {
  readonly figure: Figure;
  readonly label: string;
  readonly value: number | null;
  readonly onChange: (value: number | null) => void;
}

/** Keeps what is half typed, and passes on only a valid figure. */
function FigureField({ figure, label, value, onChange }: FigureProps): VNode {
  const [typed, setTyped] = useState(String(value ?? ""));
  const isOptional = figure === "shipCap";
  const { minValue, maxValue } = isOptional ? formatSchema.shape[figure].unwrap() : formatSchema.shape[figure];
  const [isValid, setValid] = useState(true);
  return (
    <label class="field">
      {label}
      <input
        type="number"
        min={minValue ?? undefined}
        max={maxValue ?? undefined}
        required={!isOptional}
        placeholder={isOptional ? "None" : undefined}
        value={typed}
        onInput={({ currentTarget: input }) => {
          setTyped(input.value);
          setValid(input.validity.valid);
          if (input.validity.valid) onChange(input.value === "" ? null : input.valueAsNumber);
        }}
      />
      {!isValid && (
        <span class="problem" role="alert">
          Give a whole number from {minValue} to {maxValue}.
        </span>
      )}
    </label>
  );
}

interface FormatFieldsProps {
  readonly value: FormatChoice;
  readonly onChange: (format: FormatChoice) => void;
}

/** A format's name, price list and figures. It does not load the catalog. */
export function FormatFields({ value, onChange }: FormatFieldsProps): VNode {
  const { name = "open" } = value;
  const format = resolveFormat(value);
  return (
    <div class="stack">
      <div class="columns" style={{ "--column": "8rem" }}>
        <SelectField
          label="Format"
          options={FORMAT_TITLES}
          value={name}
          onChange={(chosen) => onChange({ name: chosen, prices: value.prices })}
        />
        <SelectField
          label="Price list"
          options={PRICE_LABELS}
          value={format.prices}
          onChange={(prices) => onChange({ ...value, prices })}
        />
      </div>
      <details>
        <summary class="note">Change the figures</summary>
        <div key={name} class="columns" style={{ "--column": "8rem", marginBlock: "0.5rem" }}>
          {FIGURES.map(([figure, label]) => (
            <FigureField
              key={figure}
              figure={figure}
              label={label}
              value={format[figure]}
              onChange={(changed) => onChange({ ...value, [figure]: changed })}
            />
          ))}
        </div>
        <p class="note">
          A large ship may pass the cap with a captain, an admiral and what it may add. The later price list makes many
          generic ships cheaper.
        </p>
      </details>
    </div>
  );
}
