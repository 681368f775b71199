import { about, isStatic } from "../../base/edition";
import { go } from "../../base/router";
import { Drawing } from "../../content/drawing";
import { Glyph } from "../../content/glyph";
import { letterOf } from "../../content/letters";
import { PreferencesButton } from "../../room/preferences/preferences-button";
import { startAlone } from "../../room/start-here";
import { KeepOffline } from "../../stores/offline/keep-offline";
import { WhoIsLearning } from "../../stores/progress/who";
import { Button } from "../../ui/button";
import { useRequest } from "../../ui/fields";
import { LanguageChoice } from "../../ui/page";
import { t } from "../strings";
import { Door, lastDoor } from "./door";
import { Footer } from "./footer";
import { PathButton } from "./home-path";
import { JoinByCode } from "./join-by-code";
import { openLotoFromHome } from "./loto-home";
import { SavedGames } from "./saved-games";
import "./home.css";

export function Home() {
  const { run, busy, problem } = useRequest();
  return (
    <div class="page home">
      <header>
        <div class="home-tools">
          <LanguageChoice />
          <PreferencesButton view={null} iconOnly />
        </div>
        <h1>{t("title")}</h1>
      </header>
      <main class="stack">
        <div class="home-welcome">
          <SavedGames />
          <ChartCards />
        </div>
        <WhoIsLearning />
        <h2>{t("home.question")}</h2>
        <Doors />
        <div class="home-shortcuts">
          <Button
            icon="dice"
            data-testid="quick-play"
            aria-busy={busy}
            onClick={() => run(() => startAlone({}))}
          >
            {t("home.quickPlay")}
          </Button>
          <Button icon="text" data-testid="read" onClick={() => go("#read")}>
            {t("home.read")}
          </Button>
        </div>
        {problem}
        <JoinByCode />
        <KeepOffline />
      </main>
      <Footer variant="thai" />
    </div>
  );
}

function ChartCards() {
  return (
    <div class="chart-cards" aria-hidden="true">
      {["ก", "ข", "ค", "ง", "ช"].map((symbol) => (
        <span key={symbol}>
          <Glyph symbol={symbol} />
          <Drawing image={letterOf(symbol)?.image} />
        </span>
      ))}
    </div>
  );
}

/** The door that was used last comes first, and is the large one. */
function Doors() {
  const hasNoServer = isStatic || about.value === null;
  const doors = [
    <PathButton key="learn" />,
    <Door
      key="play"
      name="play"
      art={<Drawing image="elephant" />}
      about={t("home.playAbout")}
      onClick={() => go(hasNoServer ? "#together" : "#online")}
    />,
    <Door
      key="teach"
      name="teach"
      art={<Drawing image="pencil" />}
      about={t("home.teachAbout")}
      onClick={() => go("#class")}
    />,
    <Door key="loto" name="loto" art="88" about={t("home.lotoAbout")} onClick={openLotoFromHome} />,
  ];
  doors.sort((a, b) => Number(b.key === lastDoor) - Number(a.key === lastDoor));
  return <div class="doors">{doors}</div>;
}
