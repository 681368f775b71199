import { useEffect } from "preact/hooks";
import { LanguageChoice } from "../components/page";
import { siteUrl } from "../device/router";
import { t } from "../i18n";
import { about, askAbout } from "../offline/edition";

export function Footer() {
  useEffect(askAbout, []);
  const feedbackUrl = about.value?.feedbackUrl;
  return (
    <footer>
      <LanguageChoice />
      <p class="small-print">
        <span>{t("home.version", { version: __VERSION__ })}</span>
        <a href={siteUrl("third-party-notices.txt")}>{t("home.notices")}</a>
        {feedbackUrl && <a href={feedbackUrl}>{t("home.feedback")}</a>}
      </p>
    </footer>
  );
}
