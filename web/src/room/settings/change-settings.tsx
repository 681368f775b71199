import { useState } from "preact/hooks";
import { send } from "../../client/session";
import type { ViewProps } from "../../client/view";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/fields";
import { type Chosen, toSend } from "./chosen";
import { SettingsFields } from "./form";
import { t } from "./strings";

export function ChangeSettings({ view, onClose }: ViewProps & { onClose(): void }) {
  const [settings, setSettings] = useState<Chosen>(view.settings);
  async function submit() {
    const ack = await send("room:settings", { settings: toSend(settings) }, "settings", true);
    if (ack && !ack.ok) return ack.error;
    onClose();
    return null;
  }
  return (
    <Dialog title={t("settings.change")} onClose={onClose}>
      <Form action={t("settings.save")} submit={submit}>
        <SettingsFields settings={settings} onChange={setSettings} />
      </Form>
    </Dialog>
  );
}
