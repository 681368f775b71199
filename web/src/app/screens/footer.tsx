import { useEffect } from "preact/hooks";
import { about, askAbout } from "../../base/edition";
import { t } from "../../base/i18n";
import { siteUrl } from "../../base/router";
import { LanguageChoice } from "../../ui/page";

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
