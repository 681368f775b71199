import { go } from "../../base/router";
import { HowToPlay } from "../../room/help/how-to-play";
import { startAlone } from "../../room/start-here";
import { useRequest } from "../../ui/fields";
import { Page } from "../../ui/page";
import { Ticket } from "../../ui/ticket";
import { t } from "../strings";
import { SavedGames } from "./saved-games";

export function LotoHome() {
  const { run, problem } = useRequest();
  const named = (name: "together" | "card" | "caller") => ({
    title: t(`loto.${name}`),
    about: t(`loto.${name}About`),
  });
  return (
    <Page title={t("variant.loto")}>
      <SavedGames only={({ kind }) => kind === "card" || kind === "caller" || kind === "numbers"} />
      <Ticket
        look="primary"
        icon="globe"
        onClick={() => go("#loto-online")}
        {...named("together")}
      />
      <Ticket
        icon="card"
        onClick={() => run(() => startAlone({ variant: "loto", calling: "none" }))}
        {...named("card")}
      />
      <Ticket
        icon="dice"
        onClick={() => run(() => startAlone({ variant: "loto", hostPlays: false }))}
        {...named("caller")}
      />
      {problem}
      <HowToPlay variant="loto" look="quiet" />
    </Page>
  );
}
