import { useEffect, useState } from "preact/hooks";
import { LanguageChoice } from "../components/page";
import { siteUrl } from "../device/router";
import { t } from "../i18n";
import type { About } from "../protocol";

export function Footer() {
  const [about, setAbout] = useState<About | null>(null);
  useEffect(() => {
    fetch(siteUrl("about.json"))
      .then((response) => response.json())
      .then(setAbout, () => {});
  }, []);
  return (
    <footer>
      <LanguageChoice />
      <p class="small-print">
        <span>{about && t("home.version", { version: about.version })}</span>
        <a href={siteUrl("third-party-notices.txt")}>{t("home.notices")}</a>
        {about?.feedbackUrl && <a href={about.feedbackUrl}>{t("home.feedback")}</a>}
      </p>
    </footer>
  );
}
