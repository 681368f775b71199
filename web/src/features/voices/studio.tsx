import { useEffect, useState } from "preact/hooks";
import type { SpokenLanguage } from "../../base/spoken-language";
import { preferred } from "../../sound/speech";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { toast } from "../../ui/toasts";
import { Booth } from "./booth";
import { draftFor } from "./draft";
import { DraftFile, fileOf } from "./draft-file";
import { t } from "./strings";
import { useTask } from "./task";
import { upload } from "./upload";

export type StudioProps = { language: SpokenLanguage; onClose(): void };

export function Studio({ language, onClose }: StudioProps) {
  const draft = draftFor(language);
  const [isLoaded, setLoaded] = useState(false);
  const { run, busy, problem } = useTask();
  useEffect(() => {
    draft.loaded.then(() => setLoaded(true));
  }, [draft]);

  async function giveToRoom() {
    await upload(fileOf(draft));
    preferred.value = { ...preferred.value, [language]: undefined };
    onClose();
    toast(t("voice.inUse"));
  }

  if (!isLoaded) return null;
  return (
    <Dialog title={t("voice.record")} onClose={onClose}>
      <Booth draft={draft} />
      <DraftFile draft={draft} />
      {!draft.isKept.value && <p class="note">{t("voice.notKept")}</p>}
      {problem}
      <Button
        icon="check"
        disabled={!draft.takes.value.size}
        aria-busy={busy}
        onClick={() => run(giveToRoom)}
      >
        {t("voice.use")}
      </Button>
    </Dialog>
  );
}
