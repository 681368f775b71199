import { go } from "../../base/router";
import { Glyph } from "../../content/glyph";
import { letterOf } from "../../content/letters";
import { Picture } from "../../content/picture";
import { HowToPlay } from "../../room/help/how-to-play";
import { PreferencesButton } from "../../room/preferences/preferences-button";
import { startAlone } from "../../room/start-here";
import { KeepOffline } from "../../stores/offline/keep-offline";
import { WhoIsLearning } from "../../stores/progress/who";
import { Button } from "../../ui/button";
import { useRequest } from "../../ui/fields";
import { Ticket } from "../../ui/ticket";
import { t } from "../strings";
import { Footer } from "./footer";
import { PathButton } from "./home-path";
import { SavedGames } from "./saved-games";
import "./home.css";

export function Home() {
  const { run, busy, problem } = useRequest();
  const named = (name: "quickPlay" | "sameScreen" | "online") => ({
    title: t(`home.${name}`),
    about: t(`home.${name}About`),
  });
  return (
    <div class="page home">
      <header>
        <div class="home-tools">
          <HowToPlay variant="thai" look="quiet" />
          <PreferencesButton view={null} iconOnly />
        </div>
        <div class="chart-cards" aria-hidden="true">
          {["ก", "ข", "ค", "ง", "ช"].map((symbol) => (
            <span key={symbol}>
              <Glyph symbol={symbol} />
              <Picture image={letterOf(symbol)?.image} />
            </span>
          ))}
        </div>
        <h1>{t("title")}</h1>
        <p>{t("tagline")}</p>
      </header>
      <main class="stack">
        <WhoIsLearning />
        <PathButton />
        <Ticket
          icon="dice"
          data-testid="quick-play"
          aria-busy={busy}
          onClick={() => run(() => startAlone({}))}
          {...named("quickPlay")}
        />
        {problem}
        <div class="home-together">
          <Ticket icon="people" onClick={() => go("#together")} {...named("sameScreen")} />
          <Ticket icon="globe" onClick={() => go("#online")} {...named("online")} />
        </div>
        <div class="home-more">
          <Button icon="book" onClick={() => go("#learn")}>
            {t("learn.title")}
          </Button>
          <Button icon="text" data-testid="read" onClick={() => go("#read")}>
            {t("home.read")}
          </Button>
          <Button icon="board" onClick={() => go("#class")}>
            {t("class.title")}
          </Button>
          <Button icon="card" onClick={() => go("#loto")}>
            {t("variant.loto")}
          </Button>
        </div>
        <KeepOffline />
        <div class="home-offers stack">
          <SavedGames />
        </div>
      </main>
      <Footer />
    </div>
  );
}
