import type { Chosen } from "../../room/settings/chosen";
import { Flag, type FormProps, Options, type VariantFields } from "../../room/settings/fields";
import { t } from "../../room/settings/strings";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { shortfall } from "./shortfall";

const LetterChooser = lazy(() => import("./teach/letter-chooser"));
const LessonLink = lazy(() => import("./teach/lesson-link"));
const WordListDialog = lazy(() => import("../../features/words/word-list-dialog"));

const NO_WORDS: Partial<Chosen> = { words: [], wordCount: 0, language: "auto" };

export const thaiFields: VariantFields = {
  First: (form) => (
    <>
      <DeckFields {...form} />
      {!form.settings.byEar && <Flag name="hints" {...form} />}
    </>
  ),
  More: (form) => (
    <>
      <Options name="size" {...form} />
      <Options name="goal" {...form} />
      <Flag name="byEar" {...form} />
      <Flag name="obsolete" {...form} />
      {(form.settings.words || !form.settings.wordCount) && (
        <Opener opens={(close) => <LessonLink settings={form.settings} onClose={close} />}>
          {t("lesson.link")}
        </Opener>
      )}
    </>
  ),
  summary: (settings) => [
    deckName(settings),
    settings.wordCount > 0 &&
      settings.language !== "auto" &&
      t(`settings.language.${settings.language}`),
    t(`settings.size.${settings.size}`),
    t(`settings.goal.${settings.goal}`),
    settings.byEar && t("settings.byEarShort"),
  ],
};

function deckName({ wordCount, letters, mode }: Chosen): string {
  if (wordCount) return t("lesson.wordCount", { count: wordCount });
  return letters.length
    ? t("lesson.letterCount", { count: letters.length })
    : t(`settings.mode.${mode}`);
}

/** A kind of letter, chosen letters or a word list. Choosing one clears the others. */
function DeckFields(form: FormProps) {
  const { settings, onChange } = form;
  const hasWords = settings.wordCount > 0;
  const hasLetters = settings.letters.length > 0;
  const short = shortfall(settings);
  return (
    <>
      <Options
        name="mode"
        settings={settings}
        isOverridden={hasWords || hasLetters}
        onChange={(change) => onChange({ ...NO_WORDS, letters: [], ...change })}
      />
      <div class="row">
        <Opener
          aria-pressed={!hasWords && hasLetters}
          opens={(close) => (
            <LetterChooser
              settings={settings}
              onChange={(change) => onChange({ ...NO_WORDS, ...change })}
              onClose={close}
            />
          )}
        >
          {hasLetters ? deckName(settings) : t("lesson.chooseLetters")}
        </Opener>
        <Opener
          aria-pressed={hasWords}
          opens={(close) => (
            <WordListDialog
              words={settings.words ?? []}
              onClose={close}
              onUse={(words) => {
                onChange({ words, wordCount: words.length, letters: [] });
                close();
              }}
            />
          )}
        >
          {hasWords ? deckName(settings) : t("lesson.ownWords")}
        </Opener>
      </div>
      {hasWords && <Options name="language" {...form} />}
      {short > 0 && (
        <>
          <p class="problem">{t("error.too_few_symbols", { count: short })}</p>
          <Options name="size" {...form} />
        </>
      )}
    </>
  );
}
