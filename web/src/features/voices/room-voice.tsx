import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import type { View } from "../../base/protocol";
import { send } from "../../client/session";
import { serverPacks } from "../../sound/packs";
import type { Tongue } from "../../sound/speech";
import { Button } from "../../ui/button";
import { toast } from "../../ui/toasts";
import type { StudioProps } from "./studio";
import { withdraw } from "./upload";

/** The host's part: which pack the whole room hears. */
export function RoomVoice({ tongue, view }: { tongue: Tongue; view: View }) {
  const [studio, setStudio] = useState<{ Studio: ComponentType<StudioProps> } | null>(null);
  const packs = serverPacks(tongue);
  const isRecorded = view.voice.startsWith("room:");
  const chosen = packs.find(({ id }) => id === view.voice) ?? packs[0];
  const openStudio = () => import("./studio").then(setStudio, () => toast("voice.error.network"));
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
      {studio && <studio.Studio tongue={tongue} onClose={() => setStudio(null)} />}
    </>
  );
}
