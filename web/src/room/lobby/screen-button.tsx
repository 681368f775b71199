import { siteUrl } from "../../base/router";
import { changeSettings, send } from "../../client/session";
import { useInvite } from "../../client/use-invite";
import type { ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { Dialog } from "../../ui/dialog";
import { Switch } from "../../ui/fields";
import { Opener } from "../../ui/opener";
import { isOnShow, mayPresent, present } from "../big-screen/presenting";
import { t } from "./strings";

/** The one way to a big screen. It asks which, where it could be this screen or another. */
export function ScreenButton({ view }: ViewProps) {
  const mayBeThis = mayPresent(view) && !isOnShow(view);
  if (view.settings.sameScreen || !view.you.screenKey) {
    if (!mayBeThis) return null;
    return (
      <Button icon="board" onClick={() => present(view.code)}>
        {t("screen.title")}
      </Button>
    );
  }
  const question = (close: () => void) => (
    <Dialog title={t(mayBeThis ? "screen.which" : "screen.title")} onClose={close}>
      {mayBeThis && <ThisScreen view={view} />}
      <AnotherScreen view={view} />
    </Dialog>
  );
  return (
    <Opener icon="board" opens={question}>
      {t("screen.title")}
    </Opener>
  );
}

function ThisScreen({ view }: ViewProps) {
  return (
    <section class="stack screen-choice">
      <h3>{t("screen.this")}</h3>
      <p>{t("screen.presentAbout")}</p>
      <Button icon="expand" onClick={() => present(view.code)}>
        {t("screen.present")}
      </Button>
    </section>
  );
}

function AnotherScreen({ view }: ViewProps) {
  const fragment = `#screen=${view.you.screenKey}`;
  return (
    <section class="stack screen-choice">
      <h3>{t("screen.another")}</h3>
      <p>{t("screen.about")}</p>
      <CopyField label={t("screen.link")} value={useInvite(view.code).url + fragment} />
      <a class="button" href={siteUrl(`r/${view.code}${fragment}`)} target="_blank" rel="noopener">
        {t("screen.open")}
      </a>
      <Switch
        label={t("screen.onlySpeaker")}
        checked={view.settings.sound === "screen"}
        onChange={(only) => changeSettings({ sound: only ? "screen" : "everyone" })}
      />
      <Button look="quiet" onClick={() => send("room:rekey", {})}>
        {t("screen.revoke")}
      </Button>
    </section>
  );
}
