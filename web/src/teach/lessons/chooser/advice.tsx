/** What stands in a lesson's way, and what its teacher should know before the class does. */
import { FEWEST_SYMBOLS, SETTINGS } from "../../../base/protocol";
import type { Chosen } from "../../../room/settings/chosen";
import type { FormProps } from "../../../room/settings/fields";
import { needingDeviceVoice, unsayable } from "../../../sound/speech";
import { Button } from "../../../ui/button";
import { Obstacle } from "../../../ui/fields";
import { Name } from "../../../ui/text";
import { tooLong } from "./long-words";
import { sourceOf } from "./source";
import { rich, t } from "./strings";
import { tasksFor } from "./tasks";
import type { Preview } from "./use-preview";

const MOST_NAMED = 4;

type Deck = NonNullable<Preview["deck"]>;

const named = (words: string[]) => ({
  words: (
    <Name>{words.slice(0, MOST_NAMED).join(", ") + (words.length > MOST_NAMED ? "…" : "")}</Name>
  ),
});

/** The engine's refusals, in the chooser's own terms. */
export function problemText(settings: Chosen, { problem }: Preview): string | undefined {
  const { syllables, tones } = settings;
  const source = sourceOf(settings);
  const [, mostTones] = SETTINGS.tones.range;
  if (source === "syllables" && !(syllables.initials.length && syllables.vowels.length))
    return t("lesson.needsParts");
  if (source === "tones" && !tones[0]) return t("lesson.needsSyllable");
  if (tones.length > mostTones) return t("lesson.tooManyTones", { count: mostTones });
  if (problem?.code === "not_a_syllable")
    return t("lesson.notASyllable", { text: tones[(problem.facts?.number ?? 1) - 1] ?? "" });
  if (problem?.code === "too_few_symbols")
    return t(source === "syllables" || source === "tones" ? "lesson.tooFewMade" : "lesson.tooFew", {
      count: FEWEST_SYMBOLS,
    });
  return problem ? t(`error.${problem.code}`, problem.facts) : undefined;
}

export function Advice({ settings, preview, onChange }: FormProps & { preview: Preview }) {
  const problem = problemText(settings, preview);
  if (problem) return <Obstacle>{problem}</Obstacle>;
  const { deck } = preview;
  return (
    <div class="stack" aria-live="polite">
      {deck && sourceOf(settings) === "words" && (
        <>
          <Alike settings={settings} deck={deck} />
          {settings.task === "listen" && <Unsaid settings={settings} deck={deck} />}
          <WithoutMeaning settings={settings} deck={deck} />
        </>
      )}
      {deck && settings.task !== "read" && (
        <LongWords settings={settings} deck={deck} onChange={onChange} />
      )}
    </div>
  );
}

type Props = { settings: Chosen; deck: Deck };

function Alike({ settings, deck: { alike, symbols } }: Props) {
  if (!alike.length) return null;
  const words = named(alike.map((group) => group.join(" = ")));
  if (settings.task !== "listen") return <p class="note">{rich("lesson.meanAlike", words)}</p>;
  const cues = new Map(symbols);
  const haveMeanings = alike.flat().every((word) => cues.get(word)?.meaning);
  return (
    <p class="note">
      {rich("lesson.soundAlike", words)}{" "}
      {t(haveMeanings ? "lesson.meaningIsShown" : "lesson.addMeanings")}
    </p>
  );
}

function Unsaid({ settings, deck: { language, symbols } }: Props) {
  const cues = symbols.map(([, cue]) => cue);
  const silentHere = unsayable(language, cues);
  // On a shared screen this is the only device that speaks.
  const atRisk = silentHere.length || settings.sameScreen ? [] : needingDeviceVoice(language, cues);
  const silent = new Set([...silentHere, ...atRisk]);
  if (!silent.size) return null;
  const words = named(symbols.filter(([, cue]) => silent.has(cue)).map(([word]) => word));
  return (
    <p class="note">
      {rich(silentHere.length ? "lesson.noVoice" : "lesson.needsDeviceVoice", words)}{" "}
      {t(language === "th" ? "lesson.respell" : "lesson.recordThem")}
    </p>
  );
}

/** Only for a list that has some meanings, whose teacher may wonder where the other tasks are. */
function WithoutMeaning({ settings, deck: { symbols } }: Props) {
  const bare = symbols.filter(([, cue]) => !cue.meaning).map(([word]) => word);
  if (tasksFor(settings).length > 1 || !bare.length || bare.length === symbols.length) return null;
  return <p class="muted">{rich("lesson.withoutMeaning", named(bare))}</p>;
}

function LongWords({ settings, deck, onChange }: Props & FormProps) {
  const { words, better } = tooLong(deck.symbols, settings.size);
  if (!words.length) return null;
  return (
    <p class="note advice">
      <span>{rich("lesson.longWords", named(words.slice(0, 1)))}</span>
      <Button onClick={() => onChange({ size: better })}>
        {t("lesson.useSize", { size: t(`settings.size.${better}`) })}
      </Button>
    </p>
  );
}
