import type { SettingsView } from "../../base/protocol";
import { Dialog } from "../../ui/dialog";
import { t } from "./strings";
import "./help.css";

type Props = { variant: SettingsView["variant"]; onClose(): void };

export default function HelpDialog({ variant, onClose }: Props) {
  const steps = t(`howTo.${variant}`).split("\n");
  return (
    <Dialog title={t("howTo.title")} onClose={onClose}>
      <ol class="steps">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p class="muted">{t("howTo.keys")}</p>
    </Dialog>
  );
}
