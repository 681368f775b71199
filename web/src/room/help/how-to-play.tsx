import type { SettingsView } from "../../base/protocol";
import { t } from "../../base/strings";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";

const HelpDialog = lazy(() => import("./help-dialog"));

export function HowToPlay({ variant, look }: { variant: SettingsView["variant"]; look?: "quiet" }) {
  return (
    <Opener look={look} opens={(close) => <HelpDialog variant={variant} onClose={close} />}>
      {t("howTo.title")}
    </Opener>
  );
}
