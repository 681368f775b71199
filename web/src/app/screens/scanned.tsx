/** Where a paper board's QR code leads: `#paper=SET.NUMBER`. It names no room, so it lasts. */
import { useLayoutEffect } from "preact/hooks";
import { go, route } from "../../base/router";
import { savedGames } from "../../client/saved-games";
import { resume } from "../../client/session";
import { openCheck } from "../../room/paper/check-button";
import { rich, t } from "../../room/paper/strings";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import { Code } from "../../ui/text";

export default function Scanned() {
  const [set = "", number = ""] = route.value.argument.split(".");
  const hosted = savedGames().find(({ paperSet, departure }) => paperSet === set && !departure);
  useLayoutEffect(() => {
    if (!hosted) return;
    openCheck(number);
    // Or Back would lead here, and so straight into the room again.
    go("", "replace");
    resume(hosted.seat);
  }, []);
  if (hosted) return null;
  return (
    <Page title={t("cards.number", { number })}>
      <p>{rich("paper.notHosted", { set: <Code>{set}</Code> })}</p>
      <Button look="primary" onClick={() => go("")}>
        {t("home")}
      </Button>
    </Page>
  );
}
