import { useEffect } from "preact/hooks";
import { about, askAbout } from "../../base/edition";
import { siteUrl } from "../../base/router";
import { HostOnly } from "../../room/hosting/host-only";
import { LanguageChoice } from "../../ui/page";
import { t } from "../strings";

export function Footer() {
  useEffect(askAbout, []);
  const feedbackUrl = about.value?.feedbackUrl;
  return (
    <footer>
      <HostOnly place="home" />
      <LanguageChoice />
      <p class="small-print">
        <span>{t("home.version", { version: __VERSION__ })}</span>
        <a href={siteUrl("third-party-notices.txt")}>{t("home.notices")}</a>
        {feedbackUrl && <a href={feedbackUrl}>{t("home.feedback")}</a>}
      </p>
    </footer>
  );
}
