import type { ComponentChildren, ComponentProps, InputHTMLAttributes } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Failure } from "../base/failure";
import { t } from "../base/strings";
import { Button } from "./button";

type TextProps = Pick<
  InputHTMLAttributes,
  | "placeholder"
  | "required"
  | "autofocus"
  | "autocapitalize"
  | "inputMode"
  | "class"
  | "name"
  | "maxLength"
> & {
  label: string;
  value: string;
  /** Why this value can't be sent. */
  problem?: string;
  onChange(value: string): void;
};

export function TextField({ label, problem, onChange, ...rest }: TextProps) {
  const focused = useRef(false);
  const problemId = useId();
  // The `autofocus` attribute alone works only once for each page load.
  const focusOnce = (input: HTMLInputElement | null) => {
    if (!rest.autofocus || !input || focused.current) return;
    queueMicrotask(() => input.focus());
    focused.current = true;
  };
  const field = (
    <label class="field">
      <span>{label}</span>
      <input
        ref={focusOnce}
        aria-invalid={problem ? true : undefined}
        aria-describedby={problem ? problemId : undefined}
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        translate={false}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
    </label>
  );
  return (
    <>
      {field}
      {problem && <Obstacle id={problemId}>{problem}</Obstacle>}
    </>
  );
}

/** A problem that keeps the `Form` around it from being sent. */
export function Obstacle({ id, children }: { id?: string; children: ComponentChildren }) {
  return (
    <p id={id} class="problem obstacle" role="alert" tabIndex={-1}>
      {children}
    </p>
  );
}

/** False if something in this part of the page is in the way, which then gets the focus. */
function isClear(part: Element): boolean {
  const obstacle = part.querySelector<HTMLElement>(".obstacle");
  if (!obstacle) return true;
  const folded = obstacle.closest("details");
  if (folded) folded.open = true;
  (part.querySelector<HTMLElement>("[aria-invalid]") ?? obstacle).focus();
  return false;
}

type ChoiceProps<T> = {
  legend: string;
  hideLegend?: boolean;
  value: T;
  options: [value: T, label: ComponentChildren][];
  onChange(value: T): void;
};

export function Choice<T>({ legend, hideLegend, value, options, onChange }: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend class={hideLegend ? "unseen" : undefined}>{legend}</legend>
      <div>
        {options.map(([option, label]) => (
          <label key={option} class={option === value ? "chosen" : undefined}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

type SelectProps<T> = {
  label: string;
  value: T;
  options: [value: T, label: string][];
  onChange(value: T): void;
};

/** For options that are too long to stand side by side. */
export function Select<T extends string>({ label, value, options, onChange }: SelectProps<T>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

type SwitchProps = {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
};

export function Switch({ label, checked, disabled, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

type SliderProps = {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
  describe(value: number): string;
};

/** Reports a value when it is let go, and describes it while it moves. */
export function Slider({ label, value, onChange, describe, ...range }: SliderProps) {
  const [moving, setMoving] = useState<number | null>(null);
  useEffect(() => setMoving(null), [value]);
  const shown = moving ?? value;
  return (
    <label class="slider">
      <span>{describe(shown)}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={describe(shown)}
        value={shown}
        onInput={(event) => setMoving(event.currentTarget.valueAsNumber)}
        onChange={(event) => onChange(event.currentTarget.valueAsNumber)}
        {...range}
      />
    </label>
  );
}

/** Runs one request at a time, and keeps its refusal to show. */
export function useRequest() {
  const [failure, setFailure] = useState<Failure | null>(null);
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  async function run(request: () => Promise<Failure | null>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure(null);
    setFailure(await request());
    setBusy(false);
    running.current = false;
  }
  const problem = failure && (
    <p class="problem" role="alert">
      {t(`error.${failure.code}`, failure.facts)}
    </p>
  );
  return { run, busy, problem };
}

/** Enter that only ends an input method's composition must not submit. Safari reports it as 229. */
export function ignoreComposingEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
}

type FormProps = {
  action: string;
  /** Of the button that sends it. */
  look?: ComponentProps<typeof Button>["look"];
  submit(): Promise<Failure | null>;
  children: ComponentChildren;
};

export function Form({ action, look = "primary", submit, children }: FormProps) {
  const { run, busy, problem } = useRequest();
  return (
    <form
      class="stack"
      onKeyDown={ignoreComposingEnter}
      onSubmit={(event) => {
        event.preventDefault();
        // A dialog inside this form may have a form of its own.
        if (event.target === event.currentTarget && isClear(event.currentTarget)) run(submit);
      }}
    >
      {children}
      <div class="form-foot stack">
        {problem}
        <Button type="submit" look={look} aria-busy={busy}>
          {action}
        </Button>
      </div>
    </form>
  );
}
