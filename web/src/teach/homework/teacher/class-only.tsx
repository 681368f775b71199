import { t } from "../strings";
import { isOwnComputer } from "./addresses";

/** Said before a link that homes can't open is made, and again above it. */
export const ClassOnly = ({ site }: { site: string }) => (
  <p class="note">
    <strong>{t("homework.notAtHome")}</strong>{" "}
    {t(isOwnComputer(site) ? "homework.about.computer" : "homework.about.class")}
  </p>
);
