import { Flag, type VariantFields } from "../../room/settings/fields";
import { t } from "../../room/settings/strings";

export const lotoFields: VariantFields = {
  First: (form) => <Flag name="autoMark" {...form} />,
  More: (form) => <Flag name="hints" {...form} />,
  summary: ({ autoMark }) => [autoMark && t("settings.autoMark")],
};
