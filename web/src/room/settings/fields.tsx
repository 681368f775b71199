/** Fields that follow from the generated `SETTINGS`. A setting's label is the string `settings.NAME`. */
import type { ComponentType } from "preact";
import { SETTINGS } from "../../base/protocol";
import { Choice, Switch } from "../../ui/fields";
import type { Chosen } from "./chosen";
import { type Key, t } from "./strings";

export type FormProps = { settings: Chosen; onChange(change: Partial<Chosen>): void };

/** A variant's part of the settings form. */
export type VariantFields = {
  /** Always shown. */
  First: ComponentType<FormProps>;
  /** Under "More options". */
  More: ComponentType<FormProps>;
  /** Offers to keep a class's changed settings beyond its room. */
  Keep?: ComponentType<{ settings: Chosen }>;
  /** Phrases for the line that describes a room. */
  summary(settings: Chosen): (string | false)[];
};

type Declared = typeof SETTINGS;
type Labelled = { [N in keyof Declared]: `settings.${N}` extends Key ? N : never }[keyof Declared];
type FlagName = { [N in Labelled]: Chosen[N] extends boolean ? N : never }[Labelled];
type OptionName = {
  [N in Labelled]: Declared[N] extends { values: unknown } ? N : never;
}[Labelled];

export function Flag({ name, settings, onChange }: FormProps & { name: FlagName }) {
  return (
    <Switch
      label={t(`settings.${name}`)}
      checked={settings[name]}
      onChange={(on) => onChange({ [name]: on })}
    />
  );
}

type OptionsProps<N extends OptionName> = FormProps & {
  name: N;
  /** The options to offer, if not all of those declared. */
  values?: readonly Chosen[N][];
};

/** Each option's label is the string `settings.NAME.VALUE`. */
export function Options<N extends OptionName>(props: OptionsProps<N>) {
  const { name, values = SETTINGS[name].values, settings, onChange } = props;
  return (
    <Choice<unknown>
      legend={t(`settings.${name}`)}
      value={settings[name]}
      options={values.map((value) => [value, t(`settings.${name}.${value}` as Key)])}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
}
