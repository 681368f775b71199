import { t } from "../strings";

/** Said before a link that homes can't open is made, and again above it. */
export const ClassOnly = () => (
  <p class="note">
    <strong>{t("homework.notAtHome")}</strong> {t("homework.about.class")}
  </p>
);
