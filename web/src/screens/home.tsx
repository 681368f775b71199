import { useRequest } from "../components/fields";
import { Icon, type IconName } from "../components/icon";
import { LanguageChoice } from "../components/page";
import { go, siteUrl } from "../device/router";
import { t } from "../i18n";
import { Glyph } from "../thai/glyph";
import { letterOf } from "../thai/letters";
import { ResumeOffers } from "./resume";
import { startSameScreen } from "./same-screen";

export function Home() {
  const { run, busy, problem } = useRequest();
  return (
    <div class="page home">
      <header>
        <div class="chart-cards" aria-hidden="true">
          {["ก", "ข", "ค", "ง", "ช"].map((symbol) => (
            <span key={symbol}>
              <Glyph symbol={symbol} />
              {letterOf(symbol)?.picture}
            </span>
          ))}
        </div>
        <h1>{t("title")}</h1>
        <p>{t("tagline")}</p>
      </header>
      <main class="stack">
        <ResumeOffers />
        <Ticket
          look="primary"
          icon="play"
          name="quickPlay"
          data-testid="quick-play"
          aria-busy={busy}
          onClick={() => run(() => startSameScreen([t("setup.me")], {}))}
        />
        {problem}
        <Ticket icon="people" name="sameScreen" onClick={() => go("#together")} />
        <Ticket icon="globe" name="online" onClick={() => go("#online")} />
      </main>
      <footer>
        <LanguageChoice />
        <a href={siteUrl("third-party-notices.txt")}>{t("home.notices")}</a>
      </footer>
    </div>
  );
}

type TicketProps = {
  look?: string;
  icon: IconName;
  name: "quickPlay" | "sameScreen" | "online";
  onClick(): void;
};

function Ticket({ look = "plain", icon, name, ...rest }: TicketProps) {
  return (
    <button type="button" class={`button ticket ${look}`} {...rest}>
      <Icon name={icon} />
      <span>
        <strong>{t(`home.${name}`)}</strong>
        <small>{t(`home.${name}About`)}</small>
      </span>
    </button>
  );
}
