import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Key, t } from "../../base/i18n";
import { send } from "../../client/session";
import { Dialog } from "../../ui/dialog";
import { Choice, Form, Slider, Switch } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import type { ViewProps } from "../skin";
import { type Chosen, FOR_VARIANT, shortfall, toSend } from "./chosen";

const LetterChooser = lazy(() => import("../../variants/thai/teach/letter-chooser"));
const LessonLink = lazy(() => import("../../variants/thai/teach/lesson-link"));
const WordListDialog = lazy(() => import("../../features/words/word-list-dialog"));

type Props = { settings: Chosen; onChange(settings: Chosen): void };
type Flag = "hints" | "obsolete" | "hostPlays" | "chat" | "autoMark" | "byEar";
type Named = "variant" | "mode" | "calling" | "sound" | "size" | "goal";

function fieldsFor({ settings, onChange }: Props) {
  const set = (change: Partial<Chosen>) => onChange({ ...settings, ...change });
  return {
    set,
    flag: (name: Flag) => (
      <Switch
        label={t(`settings.${name}`)}
        checked={settings[name]}
        onChange={(on) => set({ [name]: on })}
      />
    ),
    choice: <N extends Named>(name: N, values: Chosen[N][], also: Partial<Chosen> = {}) => (
      <Choice
        legend={t(`settings.${name}`)}
        value={
          name === "mode" && (settings.wordCount || settings.letters.length) ? null : settings[name]
        }
        options={values.map((value) => [value, t(`settings.${name}.${value}` as Key)])}
        onChange={(value) => set({ ...also, [name]: value })}
      />
    ),
  };
}

const NO_WORDS = { words: [], wordCount: 0 };

type VariantFields = {
  callings: Chosen["calling"][];
  first(props: Props): ComponentChildren;
  more(props: Props): ComponentChildren;
  summary(settings: Chosen): (string | false)[];
};

const VARIANTS: Record<Chosen["variant"], VariantFields> = {
  thai: {
    callings: ["rotating", "host", "auto"],
    first(props) {
      const { choice, flag } = fieldsFor(props);
      return (
        <>
          {choice("mode", ["consonants", "vowels", "mixed"], { ...NO_WORDS, letters: [] })}
          <Lesson {...props} />
          {!props.settings.byEar && flag("hints")}
        </>
      );
    },
    more(props) {
      const { choice, flag } = fieldsFor(props);
      return (
        <>
          {choice("size", [3, 4, 5])}
          {choice("goal", ["line", "full"])}
          {flag("byEar")}
          {flag("obsolete")}
          {(props.settings.words || !props.settings.wordCount) && (
            <Opener opens={(close) => <LessonLink settings={props.settings} onClose={close} />}>
              {t("lesson.link")}
            </Opener>
          )}
        </>
      );
    },
    summary: (settings) => [
      deckName(settings),
      t(`settings.size.${settings.size}`),
      t(`settings.goal.${settings.goal}`),
      settings.byEar && t("settings.byEarShort"),
    ],
  },
  loto: {
    callings: ["host", "auto", "rotating", "none"],
    first: (props) => fieldsFor(props).flag("autoMark"),
    more: (props) => fieldsFor(props).flag("hints"),
    summary: ({ autoMark }) => [autoMark && t("settings.autoMark")],
  },
};

function deckName({ wordCount, letters, mode }: Chosen): string {
  if (wordCount) return t("lesson.wordCount", { count: wordCount });
  return letters.length
    ? t("lesson.letterCount", { count: letters.length })
    : t(`settings.mode.${mode}`);
}

function Lesson(props: Props) {
  const { settings } = props;
  const { set, choice } = fieldsFor(props);
  const short = shortfall(settings);
  return (
    <>
      <div class="row">
        <Opener
          aria-pressed={!settings.wordCount && settings.letters.length > 0}
          opens={(close) => (
            <LetterChooser
              settings={settings}
              onChange={(change) => set({ ...NO_WORDS, ...change })}
              onClose={close}
            />
          )}
        >
          {settings.letters.length ? deckName(settings) : t("lesson.chooseLetters")}
        </Opener>
        <Opener
          aria-pressed={settings.wordCount > 0}
          opens={(close) => (
            <WordListDialog
              words={settings.words ?? []}
              onClose={close}
              onUse={(words) => {
                set({ words, wordCount: words.length, letters: [] });
                close();
              }}
            />
          )}
        >
          {settings.wordCount ? deckName(settings) : t("lesson.ownWords")}
        </Opener>
      </div>
      {short > 0 && (
        <>
          <p class="problem">{t("error.too_few_symbols", { count: short })}</p>
          {choice("size", [3, 4, 5])}
        </>
      )}
    </>
  );
}

export function SettingsFields(props: Props) {
  const { settings } = props;
  const { set, choice, flag } = fieldsFor(props);
  const variant = VARIANTS[settings.variant];
  return (
    <>
      {variant.first(props)}
      <details>
        <summary>{t("setup.more")}</summary>
        <div class="stack">
          <Choice
            legend={t("settings.variant")}
            value={settings.variant}
            options={(["thai", "loto"] as const).map((name) => [name, t(`variant.${name}`)])}
            onChange={(name) => set(FOR_VARIANT[name])}
          />
          {choice("calling", variant.callings)}
          {settings.calling === "auto" && (
            <PaceSlider value={settings.interval} onChange={(interval) => set({ interval })} />
          )}
          {!settings.sameScreen && (
            <>
              {choice("sound", ["everyone", "caller", "screen"])}
              {flag("hostPlays")}
              {flag("chat")}
            </>
          )}
          {variant.more(props)}
        </div>
      </details>
    </>
  );
}

export function PaceSlider(props: { value: number; onChange(seconds: number): void }) {
  return (
    <Slider
      label={t("auto.pace")}
      min={1}
      max={10}
      describe={(count) => t("auto.seconds", { count })}
      {...props}
    />
  );
}

export function summary(settings: Chosen): string {
  const calling = `${t("settings.calling")}: ${t(`settings.calling.${settings.calling}`)}`;
  const sound =
    settings.sound !== "everyone" &&
    `${t("settings.sound")}: ${t(`settings.sound.${settings.sound}`)}`;
  return [...VARIANTS[settings.variant].summary(settings), calling, sound]
    .filter(Boolean)
    .join(" · ");
}

export function ChangeSettings({ view, onClose }: ViewProps & { onClose(): void }) {
  const [settings, setSettings] = useState<Chosen>(view.settings);
  async function submit() {
    const ack = await send("room:settings", { settings: toSend(settings) }, "settings", true);
    if (ack && !ack.ok) return ack.error;
    onClose();
    return null;
  }
  return (
    <Dialog title={t("settings.change")} onClose={onClose}>
      <Form action={t("settings.save")} submit={submit}>
        <SettingsFields settings={settings} onChange={setSettings} />
      </Form>
    </Dialog>
  );
}
