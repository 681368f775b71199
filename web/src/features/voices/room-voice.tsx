import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { withStrings } from "../../base/i18n";
import type { View } from "../../base/protocol";
import type { SpokenLanguage } from "../../base/spoken-language";
import { send } from "../../client/session";
import { serverPacks } from "../../sound/packs";
import { Button } from "../../ui/button";
import { toast } from "../../ui/toasts";
import { t } from "./strings";
import type { StudioProps } from "./studio";
import { withdraw } from "./upload";

/** The host's part: which pack the whole room hears. */
export function RoomVoice({ language, view }: { language: SpokenLanguage; view: View }) {
  const [studio, setStudio] = useState<{ Studio: ComponentType<StudioProps> } | null>(null);
  const packs = serverPacks(language);
  const isRecorded = view.voice.startsWith("room:");
  const chosen = packs.find(({ id }) => id === view.voice) ?? packs[0];
  const openStudio = () =>
    withStrings(import("./studio")).then(setStudio, () => toast(t("voice.error.network")));
  return (
    <>
      {packs.length > 1 && !isRecorded && (
        <label class="field">
          <span>{t("voice.roomPack")}</span>
          <select
            value={chosen?.id}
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
      )}
      <Button icon="mic" onClick={openStudio}>
        {t("voice.record")}
      </Button>
      {isRecorded && <Button onClick={withdraw}>{t("voice.withdraw")}</Button>}
      {studio && <studio.Studio language={language} onClose={() => setStudio(null)} />}
    </>
  );
}
