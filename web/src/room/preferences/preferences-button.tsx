import type { View } from "../../base/protocol";
import { t } from "../../base/strings";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";

const PreferencesDialog = lazy(() => import("./preferences-dialog"));

export function PreferencesButton({ view, iconOnly }: { view: View | null; iconOnly?: boolean }) {
  const title = t("preferences.title");
  return (
    <Opener
      icon="sliders"
      {...(iconOnly ? { look: "quiet", label: title } : { children: title })}
      opens={(close) => <PreferencesDialog view={view} onClose={close} />}
    />
  );
}
