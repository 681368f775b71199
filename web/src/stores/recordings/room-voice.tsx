import type { View } from "../../base/protocol";
import { send } from "../../client/session";
import { serverPacks } from "../../sound/packs";
import { isRecordingOn, switchRecording } from "../../sound/recording";
import { Button } from "../../ui/button";
import { RecordButton } from "./record-button";
import type { VoiceProps } from "./sample";
import type { Line } from "./script";
import { t } from "./strings";
import { withdraw } from "./upload";

/** The host's part: what the whole room hears. Outside a room, it is what this device hears. */
export function RoomVoice({ language, view, lines }: VoiceProps & { lines: Line[] }) {
  const isUploaded = view?.voice.startsWith("room:");

  function stop() {
    switchRecording(language, false);
    if (isUploaded) withdraw();
  }

  return (
    <>
      {view && !isUploaded && <PackChoice view={view} />}
      <RecordButton language={language} lines={lines}>
        {t("voice.record")}
      </RecordButton>
      {(isUploaded || isRecordingOn(language)) && (
        <Button onClick={stop}>{t("voice.withdraw")}</Button>
      )}
    </>
  );
}

function PackChoice({ view }: { view: View }) {
  const packs = serverPacks(view.language);
  if (packs.length < 2) return null;
  return (
    <label class="field">
      <span>{t("voice.roomPack")}</span>
      <select
        value={(packs.find(({ id }) => id === view.voice) ?? packs[0])?.id}
        translate={false}
        onChange={(event) => send("room:voice", { pack: event.currentTarget.value })}
      >
        {packs.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
