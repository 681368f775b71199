import { lazy } from "../components/lazy";
import { Opener } from "../components/opener";
import { t } from "../i18n";
import type { View } from "../protocol";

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
