import { useEffect, useState } from "preact/hooks";
import type { SpokenLanguage } from "../../base/spoken-language";
import { view } from "../../client/session";
import { recordingFor, switchRecording } from "../../sound/recording";
import { preferred } from "../../sound/speech";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { toast } from "../../ui/toasts";
import { Booth } from "./booth";
import { RecordingFile } from "./recording-file";
import type { Line } from "./script";
import { t } from "./strings";
import { useTask } from "./task";
import { giveToRoom, hasListenersElsewhere, keepRoomSupplied } from "./upload";
import "./voices.css";

export type StudioProps = { language: SpokenLanguage; lines: Line[]; onClose(): void };

export default function Studio({ language, lines, onClose }: StudioProps) {
  const recording = recordingFor(language);
  const [isLoaded, setLoaded] = useState(false);
  const { run, busy, problem } = useTask();
  useEffect(() => {
    recording.loaded.then(() => setLoaded(true));
    // However the recorder is closed, a room that has this voice gets its retakes.
    return () => void (view.value && keepRoomSupplied(view.value));
  }, [recording]);

  async function use() {
    const isForRoom = hasListenersElsewhere() && view.value?.language === language;
    if (isForRoom) await giveToRoom(recording, lines);
    switchRecording(language, true);
    preferred.value = { ...preferred.value, [language]: undefined };
    onClose();
    toast(t(isForRoom ? "voice.inUse" : "voice.inUseHere"));
  }

  if (!isLoaded) return null;
  return (
    <Dialog title={t("voice.record")} onClose={onClose}>
      <Booth recording={recording} lines={lines} />
      <RecordingFile recording={recording} />
      {!recording.isKept.value && <p class="note">{t("voice.notKept")}</p>}
      {problem}
      <Button
        icon="check"
        disabled={!lines.some(({ phrase }) => recording.takes.value.has(phrase))}
        aria-busy={busy}
        onClick={() => run(use)}
      >
        {t(view.value ? "voice.use" : "voice.useHere")}
      </Button>
      <p class="voice-help">{t("voice.useAbout")}</p>
    </Dialog>
  );
}
