import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { preferred, type Tongue } from "../../sound/speech";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { toast } from "../../ui/toasts";
import { Booth } from "./booth";
import { draftFor } from "./draft";
import { DraftFile, fileOf } from "./draft-file";
import { useTask } from "./task";
import { upload } from "./upload";

export type StudioProps = { tongue: Tongue; onClose(): void };

export function Studio({ tongue, onClose }: StudioProps) {
  const draft = draftFor(tongue);
  const [isLoaded, setLoaded] = useState(false);
  const { run, busy, problem } = useTask();
  useEffect(() => {
    draft.loaded.then(() => setLoaded(true));
  }, [draft]);

  async function giveToRoom() {
    await upload(fileOf(draft));
    preferred.value = { ...preferred.value, [tongue]: undefined };
    onClose();
    toast("voice.inUse");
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
