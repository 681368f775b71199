import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../../base/failure";
import { randomId } from "../../base/ids";
import type { View } from "../../base/protocol";
import { changeSettings, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/fields";
import { useVariants } from "../variants";
import { type Chosen, toSend } from "./chosen";
import { SettingsFields } from "./form";
import { t } from "./strings";

/** Outside the lobby, which a shared screen skips, it also starts the next game. */
export function ChangeSettings({ view, onClose }: ViewProps & { onClose(): void }) {
  const { wordCount } = view.settings;
  const [settings, setSettings] = useState<Chosen | null>(wordCount ? null : view.settings);
  const [failure, setFailure] = useState<Failure | null>(null);
  // A view only counts the room's words.
  useEffect(() => {
    if (settings) return;
    send("room:words", {}, `words ${randomId()}`, true).then((ack) => {
      if (ack?.ok) setSettings({ ...view.settings, words: ack.words });
      else if (ack) setFailure(ack.error);
    });
  }, []);

  const { Keep } = useVariants()[view.settings.variant].fields;
  const isInLobby = view.phase === "lobby";
  async function submit(chosen: Chosen) {
    const refusal = await (isInLobby ? save(chosen) : playNext(view, chosen));
    if (!refusal) onClose();
    return refusal;
  }
  return (
    <Dialog title={t(isInLobby ? "settings.change" : "lesson.change")} onClose={onClose}>
      {settings ? (
        <Form
          action={t(isInLobby ? "settings.save" : "lobby.start")}
          submit={() => submit(settings)}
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
    </Dialog>
  );
}

async function save(chosen: Chosen): Promise<Failure | null> {
  const ack = await send("room:settings", { settings: toSend(chosen) }, "settings", true);
  return ack && !ack.ok ? ack.error : null;
}

/** The lobby replaces this dialog, so a refusal is a toast there, and nothing starts. */
async function playNext(view: View, chosen: Chosen): Promise<null> {
  if (can(view, "end")) send("game:end", {});
  send("game:rematch", {});
  const ack = await changeSettings(toSend({ ...chosen, focus: [] }));
  if (ack?.ok) send("game:start", {});
  return null;
}
