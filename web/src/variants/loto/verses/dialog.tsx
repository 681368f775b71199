/** Who sings the verses, and the host's own. */
import { useMemo, useState } from "preact/hooks";
import { MAX_OWN_VERSES, MAX_VERSE_LINE_LENGTH, MAX_VERSE_LINES } from "../../../base/protocol";
import { changeSettings } from "../../../client/session";
import type { ViewProps } from "../../../client/view";
import { Options } from "../../../room/settings/fields";
import { RecordButton } from "../../../stores/recordings/record-button";
import { bringVerses, typedVerses } from "../../../stores/verses/own";
import { type Reading, readVerses } from "../../../stores/verses/read";
import { partyLines } from "../../../stores/verses/script";
import { Dialog } from "../../../ui/dialog";
import { Form, Obstacle } from "../../../ui/fields";
import { VERSE_CHOICES, WORD_CHOICES } from "../settings";
import { t } from "../strings";

const EXAMPLE = "63\nCông ty mở tiệc tất niên\nSếp cười tươi rói, phát liền phần quà";
const LIMITS = { verses: MAX_OWN_VERSES, lines: MAX_VERSE_LINES, letters: MAX_VERSE_LINE_LENGTH };
const LONGEST_TEXT = 200_000;

/** What was typed and not saved, for when the dialog opens again. */
let draft: string | undefined;

export default function VersesDialog({ view, onClose }: ViewProps & { onClose(): void }) {
  const [text, setText] = useState(draft ?? typedVerses.value);
  const reading = useMemo(() => readVerses(text), [text]);
  async function save() {
    draft = undefined;
    typedVerses.value = text;
    const ack = await bringVerses();
    if (ack && !ack.ok) return ack.error;
    onClose();
    return null;
  }
  return (
    <Dialog title={t("verses.title")} onClose={onClose}>
      <Options
        name="verses"
        values={VERSE_CHOICES}
        settings={view.settings}
        onChange={({ verses }) => changeSettings({ verses })}
      />
      <Form action={t("verses.save")} submit={save}>
        <label class="field">
          <span>{t("verses.own")}</span>
          <textarea
            rows={5}
            lang="vi"
            spellcheck={false}
            maxLength={LONGEST_TEXT}
            placeholder={EXAMPLE}
            value={text}
            onInput={({ currentTarget }) => {
              draft = currentTarget.value;
              setText(draft);
            }}
          />
        </label>
        <Findings {...reading} />
      </Form>
      <Options
        name="numberWords"
        values={WORD_CHOICES}
        settings={view.settings}
        onChange={({ numberWords }) => changeSettings({ numberWords })}
      />
      <RecordButton language="vi" lines={partyLines(view.settings.numberWords)} look="quiet">
        {t("verses.record")}
      </RecordButton>
    </Dialog>
  );
}

function Findings({ verses, leftOut, problem }: Reading) {
  if (problem) {
    const { fault, line, text = "" } = problem;
    return <Obstacle>{t(`verses.${fault}`, { line, text, ...LIMITS })}</Obstacle>;
  }
  const numbers = [...new Set(verses.map(({ symbol }) => Number(symbol)))].sort((a, b) => a - b);
  return (
    <p class="muted" role="status">
      {verses.length
        ? t("verses.found", { count: verses.length, numbers: numbers.join(", ") })
        : t("verses.about")}{" "}
      {leftOut.length > 0 && t("verses.leftOut", { text: leftOut.join(" / ") })}
    </p>
  );
}
