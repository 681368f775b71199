import { t } from "../../base/i18n";
import type { SettingsView } from "../../base/protocol";
import { Dialog } from "../../ui/dialog";
import { Opener } from "../../ui/opener";

export function HowToPlay({ variant, look }: { variant: SettingsView["variant"]; look?: "quiet" }) {
  const steps = t(`howTo.${variant}`).split("\n");
  return (
    <Opener
      look={look}
      opens={(close) => (
        <Dialog title={t("howTo.title")} onClose={close}>
          <ol class="steps">
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <p class="muted">{t("howTo.keys")}</p>
        </Dialog>
      )}
    >
      {t("howTo.title")}
    </Opener>
  );
}
