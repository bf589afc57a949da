import type { VNode } from "preact";
import { playerName } from "../player.ts";

export function NameField(): VNode {
  return (
    <label class="field">
      Your name
      <input
        maxLength={40}
        placeholder="Captain"
        autocomplete="nickname"
        value={playerName.value}
        onInput={(event) => (playerName.value = event.currentTarget.value)}
      />
    </label>
  );
}

export function chosenName(): string {
  return playerName.value.trim() || "Captain";
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** `options` gives the words for each value. */
export function SelectField<Value extends string>({
  label,
  value,
  options,
  onChange,
}: FieldProps<Value> & { options: Readonly<Record<Value, string>> }): VNode {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {Object.entries<string>(options).map(([id, text]) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function CheckField({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} /> {label}
    </label>
  );
}

interface NumberField {
  readonly name: string;
  readonly label: string;
  readonly defaultValue: number;
  readonly min: number;
  readonly max: number;
}

/** Whole numbers, read from the form by their names. */
export function NumberFields({ fields }: { fields: readonly NumberField[] }): VNode {
  return (
    <div class="columns settings-grid">
      {fields.map(({ label, ...input }) => (
        <label key={input.name} class="field">
          {label}
          <input type="number" required {...input} />
        </label>
      ))}
    </div>
  );
}

export function ReasonField(): VNode {
  return (
    <label class="field">
      Reason, for the public record
      <input name="reason" required maxLength={200} />
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly reading: string;
}

export function Slider({ label, reading, onChange, ...range }: SliderProps): VNode {
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        {...range}
        aria-label={label}
        aria-valuetext={reading}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span>{reading}</span>
    </label>
  );
}
