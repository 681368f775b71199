/** Where a pupil's "Send to my teacher" link leads. Opening it adds the result to the book. */

import { useState } from "preact/hooks";
import { go, route } from "../../../base/router";
import { chosenClassId } from "../../../stores/book/classes";
import { useTerm } from "../../../stores/book/entries";
import { Button } from "../../../ui/button";
import { CopyField } from "../../../ui/copy-field";
import { Icon } from "../../../ui/icon";
import { Loading } from "../../../ui/lazy";
import { Page } from "../../../ui/page";
import { Name } from "../../../ui/text";
import { useAwaited } from "../../../ui/use-awaited";
import { totalsOf } from "../formats";
import { t } from "../strings";
import type { Homework } from "./assignments";
import { idInBook, type Receipt, receive } from "./collect";
import { Bar, countOf, standingIn } from "./progress-bar";

export default function ReceivedScreen() {
  const packed = route.value.argument;
  const [tries, setTries] = useState(0);
  const receipt = useAwaited(() => receive(packed), [packed, tries]);
  if (!receipt) return <Loading />;
  return (
    <Page title={t("homework.title")}>
      {"homework" in receipt ? (
        <InBook {...receipt} />
      ) : (
        <p class="problem" role="alert">
          {t(`homework.${receipt.outcome}`)}
        </p>
      )}
      {receipt.outcome === "elsewhere" && (
        <CopyField label={t("homework.resultLink")} value={location.href} />
      )}
      {receipt.outcome === "failed" && (
        <Button onClick={() => setTries(tries + 1)}>{t("tryAgain")}</Button>
      )}
    </Page>
  );
}

/** Only the browser that holds the book shows whose it is, and the score. */
function InBook({ outcome, handIn, homework }: Extract<Receipt, { homework: Homework }>) {
  const term = useTerm(homework.classId);
  const standing = standingIn(homework, term);
  const isRepeat = term?.repeats.some(({ id }) => id === idInBook(homework, handIn));
  function openBook() {
    chosenClassId.value = homework.classId;
    go("#book");
  }
  return (
    <>
      <div class="homework-done">
        <h2>
          <Name>{handIn.name}</Name>
        </h2>
        <strong>{t("homework.score", totalsOf(handIn))}</strong>
      </div>
      <p class="homework-sent" role="status">
        <Icon name="check" />
        {t(`homework.${outcome}`)}
      </p>
      {isRepeat && <p class="note">{t("homework.isRepeat")}</p>}
      <p>
        <Name>{homework.lessonName}</Name>
        {standing && ` · ${countOf(standing)}`}
      </p>
      {standing && <Bar standing={standing} />}
      <p class="note">{t("homework.onTrust")}</p>
      <Button look="primary" icon="book" onClick={openBook}>
        {t("homework.openBook")}
      </Button>
    </>
  );
}
