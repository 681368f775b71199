import { useEffect } from "preact/hooks";
import { about, askAbout } from "../../base/edition";
import type { Game } from "../../base/router";
import { siteUrl } from "../../base/router";
import { HowToPlay } from "../../room/help/how-to-play";
import { HostOnly } from "../../room/hosting/host-only";
import { t } from "../strings";

export function Footer({ variant }: { variant: Game }) {
  useEffect(askAbout, []);
  const feedbackUrl = about.value?.feedbackUrl;
  return (
    <footer>
      <HostOnly place="home" />
      <HowToPlay variant={variant} look="quiet" />
      <p class="small-print">
        <span>{t("home.version", { version: __VERSION__ })}</span>
        <a href={siteUrl("third-party-notices.txt")}>{t("home.notices")}</a>
        {feedbackUrl && <a href={feedbackUrl}>{t("home.feedback")}</a>}
      </p>
    </footer>
  );
}
