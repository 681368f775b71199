/** Prints a lesson that has no room. */
import { dealPaper } from "../../../client/lookups";
import { PrintOptions } from "../../../room/print/print";
import { type Chosen, toSend } from "../../../room/settings/chosen";
import { SkinContext } from "../../../room/skin";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { t } from "../lesson/strings";
import { usePreview } from "../lesson/use-preview";
import skin from "../skin";
import "../../../room/styles/index.css";

type Props = { name: string; settings: Chosen; onClose(): void };

export default function PrintLesson({ name, settings, onClose }: Props) {
  const { deck, retry } = usePreview(settings);
  return (
    <Dialog title={t("print.title")} onClose={onClose}>
      {deck ? (
        <SkinContext.Provider value={skin}>
          <PrintOptions
            title={name}
            game={{ ...UNDEALT, settings, deck: deck.deck, language: deck.language }}
            ask={(seed, count) => dealPaper(toSend(settings), seed, count)}
          />
        </SkinContext.Provider>
      ) : (
        <p role="status">{t(retry ? "error.unreachable" : "lesson.loading")}</p>
      )}
      {retry && <Button onClick={retry}>{t("tryAgain")}</Button>}
    </Dialog>
  );
}

const UNDEALT = { pool: [], glossary: [], copies: 1, called: [], winners: [] };
