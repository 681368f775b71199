/** Prints a lesson that has no room. The same lesson keeps its set, which its rooms then offer. */

import type { Failure } from "../../base/failure";
import type { DeckPreview } from "../../base/protocol";
import { dealPaper } from "../../client/lookups";
import { ANY_ROOM, siteOf, useInvite } from "../../client/use-invite";
import { countsFor, useCounts } from "../../room/paper/print/counts";
import { jobFor, usePageLayout } from "../../room/paper/print/print";
import { t as printText } from "../../room/paper/print/strings";
import { notePrinted, printedFor } from "../../room/paper/printed";
import { type Chosen, toSend } from "../../room/settings/chosen";
import { SkinContext } from "../../room/skin";
import { chosenClass } from "../../stores/book/classes";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/fields";
import skin from "../../variants/thai/skin";
import { t } from "./chooser/strings";
import { usePreview } from "./chooser/use-preview";
import "../../room/styles/index.css";

type Props = { name: string; settings: Chosen };

export default function PrintLesson({ onClose, ...lesson }: Props & { onClose(): void }) {
  const { deck, retry } = usePreview(lesson.settings);
  return (
    <Dialog title={t("print.title")} onClose={onClose}>
      {deck ? (
        <SkinContext.Provider value={skin}>
          <Options {...lesson} deck={deck} />
        </SkinContext.Provider>
      ) : (
        <p role="status">{t(retry ? "error.unreachable" : "lesson.loading")}</p>
      )}
      {retry && <Button onClick={retry}>{t("tryAgain")}</Button>}
    </Dialog>
  );
}

function Options({ name, settings, deck }: Props & { deck: Omit<DeckPreview, "problem"> }) {
  const { language, symbols: glossary } = deck;
  const undealt = { pool: [], copies: 1, called: [], winners: [] };
  const game = { ...undealt, settings, deck: deck.deck, language, glossary };
  const { fields, print } = usePageLayout(game);
  const site = siteOf(useInvite(ANY_ROOM, false).url);
  const earlier = printedFor(settings);
  const usual = countsFor(chosenClass.value) ?? earlier ?? { count: 30 };
  const asked = useCounts(
    printText("print.count"),
    usual,
    settings.goal,
    Boolean(usual.easier || earlier?.easier),
  );

  async function submit(): Promise<Failure | null> {
    const wanted = asked.counts;
    if (!wanted) return { code: "bad_count" };
    const dealt = await dealPaper(toSend(settings), { ...wanted, set: earlier?.set });
    if (!dealt.ok) return dealt.error;
    notePrinted(settings, { set: dealt.set, ...wanted });
    await print(jobFor(game, name, site, dealt));
    return null;
  }

  return (
    <Form action={printText("print.new")} submit={submit}>
      {asked.fields}
      {fields}
    </Form>
  );
}
