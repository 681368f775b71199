import { useContext, useState } from "preact/hooks";
import type { WordChoice } from "../../../base/protocol";
import { Choice } from "../../../ui/fields";
import { lazy } from "../../../ui/lazy";
import { Opener } from "../../../ui/opener";
import { sizeWith } from "./board-size";
import { EditedLesson } from "./edited-lesson";
import type { PanelProps } from "./panel";
import { draftOf, sourceOf } from "./source";
import { t } from "./strings";

const WordListDialog = lazy(() => import("../../words/word-list-dialog"));

const LANGUAGES = ["th", "vi", "en"] as const;

export function OwnWordsPanel(panel: PanelProps) {
  const { settings, preview, onEdit } = panel;
  return (
    <>
      <Opener icon="text" opens={(close) => <OwnWordsDialog {...panel} onClose={close} />}>
        {t("lesson.editWords")}
      </Opener>
      <Choice
        legend={t("settings.language")}
        value={settings.language === "auto" ? preview.deck?.language : settings.language}
        options={LANGUAGES.map((language) => [language, t(`settings.language.${language}`)])}
        onChange={(language) => onEdit("words", { ...draftOf(settings), language })}
      />
    </>
  );
}

export function OwnWordsDialog({ settings, onEdit, onClose }: PanelProps & { onClose(): void }) {
  const [first] = useState(settings);
  const { words: before = [] } = first;
  // The language that she chose holds for this list as she mends it, and not for another.
  function languageFor(words: WordChoice[]) {
    const isSameList = words.some(({ word }) => before.some((old) => old.word === word));
    return isSameList ? first.language : "auto";
  }
  function use(words: WordChoice[]) {
    if (!words.length) return onEdit(sourceOf(first), draftOf(first));
    onEdit("words", { words, wordCount: words.length, language: languageFor(words) });
  }
  return (
    <WordListDialog
      words={before}
      lessonId={useContext(EditedLesson).id}
      sizeWith={(count) => sizeWith(settings, count)}
      languageFor={languageFor}
      onUse={use}
      onClose={onClose}
    />
  );
}
