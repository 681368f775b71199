import { Dialog } from "../components/dialog";
import { Opener } from "../components/opener";
import { t } from "../i18n";
import type { SettingsView } from "../protocol";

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
