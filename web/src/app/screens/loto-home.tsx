import { about, isStatic } from "../../base/edition";
import { go, LOTO_PATH } from "../../base/router";
import { PreferencesButton } from "../../room/preferences/preferences-button";
import { startAlone } from "../../room/start-here";
import { KeepOffline } from "../../stores/offline/keep-offline";
import { Button } from "../../ui/button";
import { useRequest } from "../../ui/fields";
import { LanguageChoice } from "../../ui/page";
import { Ticket } from "../../ui/ticket";
import { PARTY } from "../../variants/loto/defaults";
import { t } from "../strings";
import { Footer } from "./footer";
import { JoinByCode } from "./join-by-code";
import { isLoto, SavedGames } from "./saved-games";
import "./loto-look.css";

// Someone who was sent here is shown no way to a game that they never asked for.
let cameFromHome = false;

export function openLotoFromHome(): void {
  cameFromHome = true;
  go(LOTO_PATH);
}

export function LotoHome() {
  const { run, problem } = useRequest();
  const hasNoServer = isStatic || about.value === null;
  const named = (name: "together" | "card" | "caller") => ({
    title: t(`loto.${name}`),
    about: t(`loto.${name}About`),
  });
  return (
    <div class="page home">
      <header>
        <div class="home-tools">
          {cameFromHome && (
            <Button look="quiet" icon="back" label={t("home")} onClick={() => go("")} />
          )}
          <LanguageChoice />
          <PreferencesButton view={null} iconOnly />
        </div>
        <h1>{t("variant.loto")}</h1>
      </header>
      <main class="stack">
        <div class="home-welcome">
          <SavedGames only={isLoto} />
          <div class="loto-balls" aria-hidden="true">
            {[8, 39, 68, 79, 90].map((number, colour) => (
              <span key={number} data-card-colour={colour}>
                {number}
              </span>
            ))}
          </div>
        </div>
        <Ticket
          look="primary"
          icon="people"
          onClick={() => go(hasNoServer ? "#loto-together" : "#loto-online")}
          {...named("together")}
        />
        <Ticket
          icon="card"
          onClick={() => run(() => startAlone({ variant: "loto", calling: "none" }))}
          {...named("card")}
        />
        <Ticket
          icon="dice"
          onClick={() => run(() => startAlone({ variant: "loto", hostPlays: false, ...PARTY }))}
          {...named("caller")}
        />
        {problem}
        <JoinByCode />
        <KeepOffline />
      </main>
      <Footer variant="loto" />
    </div>
  );
}
