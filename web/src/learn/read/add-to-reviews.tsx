import { useState } from "preact/hooks";
import { exportProgress } from "../../stores/progress/backup";
import { isThai, type Subject } from "../../stores/progress/learner";
import { isUnsaved, learner, updateLearner } from "../../stores/progress/store";
import { LONGEST_TEXT } from "../../stores/progress/validate";
import { addWord } from "../../stores/progress/words";
import { Button } from "../../ui/button";
import { ignoreComposingEnter, TextField } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { t } from "./strings";
import "./read.css";

/** As in a word list. */
const LONGEST_MEANING = 80;

/** `suggested` is the meaning that is kept unless the learner types another. */
type Props = { subject: Subject; suggested?: string };

export function AddToReviews({ subject, suggested = "" }: Props) {
  const { symbol, cue, spoken = symbol } = subject;
  const [typed, setTyped] = useState<string>();
  const [isEditing, setEditing] = useState(false);
  const item = learner.value.items[symbol];
  if (!isThai(symbol) || Math.max(symbol.length, spoken.length) > LONGEST_TEXT) return null;
  if (item && !isEditing) return <Added onEdit={cue && (() => setEditing(true))} />;

  const meaning = typed ?? item?.meaning ?? suggested;
  // Without a sound that every device can make, only its meaning can ask for a word.
  const needsMeaning = cue && !cue.phonemes;
  const isTooLong = [...meaning.trim()].length > LONGEST_MEANING;
  function add(event: Event) {
    event.preventDefault();
    if (isTooLong) return;
    const given = { ...subject, meaning: meaning.trim() || (cue?.meaning ?? "") };
    updateLearner((me, now) => addWord(me, given, now));
    setEditing(false);
    setTyped(undefined);
  }
  return (
    <form class="stack" onKeyDown={ignoreComposingEnter} onSubmit={add}>
      {cue && (
        <TextField
          label={t(needsMeaning ? "read.meaningNeeded" : "read.meaning")}
          required={needsMeaning}
          autofocus={isEditing}
          value={meaning}
          problem={isTooLong ? t("read.longMeaning", { count: LONGEST_MEANING }) : undefined}
          onChange={(text) => setTyped(text.trimStart())}
        />
      )}
      <Button type="submit" look="primary" icon={item ? "check" : "plus"}>
        {t(item ? "ok" : "read.add")}
      </Button>
    </form>
  );
}

function Added({ onEdit }: { onEdit?(): void }) {
  if (isUnsaved.value)
    return (
      <>
        <p class="problem" role="alert">
          {t("read.unsaved")}
        </p>
        <Button icon="download" onClick={exportProgress}>
          {t("read.export")}
        </Button>
      </>
    );
  return (
    <div class="read-added">
      <Icon name="check" />
      <span role="status">{t("read.added")}</span>
      {onEdit && <Button look="quiet" icon="pencil" label={t("read.edit")} onClick={onEdit} />}
    </div>
  );
}
