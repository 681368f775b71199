import { useState } from "preact/hooks";
import type { Failure } from "../../base/failure";
import type { View } from "../../base/protocol";
import { changeSettings, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { Confirm, Dialog } from "../../ui/dialog";
import { Form } from "../../ui/fields";
import { toast } from "../../ui/toasts";
import { toLobby } from "../evening/next-round";
import { boardsKey } from "../paper/printed";
import { useFields } from "../variants";
import { type Chosen, toSend } from "./chosen";
import { SettingsFields } from "./form";
import { t } from "./strings";
import { useChosen } from "./use-chosen";

/** Outside the lobby, which a shared screen skips, it also starts the next game. */
export function ChangeSettings({ view, onClose }: ViewProps & { onClose(): void }) {
  const { chosen: current, failure } = useChosen(view);
  const [changed, setSettings] = useState<Chosen | null>(null);
  const [isAsking, setAsking] = useState(false);
  const settings = changed ?? current;
  const dropsPaper = view.paper && changed && current && boardsKey(changed) !== boardsKey(current);
  const Keep = useFields(view.settings.variant)?.Keep;
  const isInLobby = view.phase === "lobby";
  async function submit(chosen: Chosen) {
    const refusal = await (isInLobby ? save(chosen) : playNext(view, chosen));
    if (!refusal) onClose();
    return refusal;
  }
  async function submitOrAsk(chosen: Chosen) {
    setAsking(Boolean(dropsPaper));
    return dropsPaper ? null : submit(chosen);
  }
  async function dropPaper(chosen: Chosen) {
    const refusal = await submit(chosen);
    if (refusal) toast(t(`error.${refusal.code}`, refusal.facts));
  }
  return (
    <Dialog title={t(isInLobby ? "settings.change" : "lesson.change")} onClose={onClose}>
      {settings ? (
        <Form
          action={t(isInLobby ? "settings.save" : "lobby.start")}
          submit={() => submitOrAsk(settings)}
        >
          {can(view, "end") && view.called.length > 0 && <p class="note">{t("lesson.endsGame")}</p>}
          <SettingsFields settings={settings} onChange={setSettings} />
          {Keep && !view.settings.hostPlays && <Keep settings={settings} />}
        </Form>
      ) : (
        <p class={failure ? "problem" : "muted"} role="status">
          {failure ? t(`error.${failure.code}`) : t("lesson.loading")}
        </p>
      )}
      {isAsking && changed && view.paper && (
        <Confirm
          title={t("settings.change")}
          question={t("settings.dropPaperAsk", view.paper)}
          answers={[[t("settings.dropPaper"), () => dropPaper(changed)]]}
          onClose={() => setAsking(false)}
        />
      )}
    </Dialog>
  );
}

async function save(chosen: Chosen): Promise<Failure | null> {
  const ack = await send("room:settings", { settings: toSend(chosen) }, "settings", true);
  return ack && !ack.ok ? ack.error : null;
}

/** The lobby replaces this dialog, so a refusal is a toast there, and nothing starts. */
async function playNext(view: View, chosen: Chosen): Promise<null> {
  toLobby(view);
  const ack = await changeSettings(toSend({ ...chosen, focus: [] }));
  if (ack?.ok) send("game:start", {});
  return null;
}
