/** Where a homework's link leads: its words and Start, and afterwards how it went. */

import { useEffect, useState } from "preact/hooks";
import { nameKey } from "../../../base/names";
import { route } from "../../../base/router";
import { browserSeats, forgetSeat } from "../../../client/seats";
import { peek, resume } from "../../../client/session";
import { Button } from "../../../ui/button";
import { Loading } from "../../../ui/lazy";
import { Page } from "../../../ui/page";
import { Name } from "../../../ui/text";
import { useAwaited } from "../../../ui/use-awaited";
import { TRIAL } from "../formats";
import { rich, t } from "../strings";
import { type Attempt, attempts, justPlayed } from "./attempts";
import { Finished } from "./finished";
import { isHeldUp } from "./hand-in";
import { HandedIn } from "./handed-in";
import { open } from "./open";
import { Start } from "./start";

// Longer than a request may take, or a slow answer would never be waited for.
const RETRY_MS = 12_000;
const HANDED_ON_MS = 120_000;

const seatOf = ({ token }: Attempt) => browserSeats().find((each) => each.token === token);

export default function HomeworkScreen() {
  const link = route.value.argument;
  const isTrial = useTrial();
  const [tries, setTries] = useState(0);
  const found = useAwaited(() => open(link), [link, tries, isHeldUp.value]);
  useEffect(() => {
    const timer =
      found === "error.unreachable" ? setTimeout(setTries, RETRY_MS, tries + 1) : undefined;
    return () => clearTimeout(timer);
  }, [found, tries]);
  const opened = typeof found === "object" ? found : undefined;
  // Brothers and sisters share a phone, so a homework may have several attempts on it.
  const own = attempts.value.filter(
    (each) =>
      !isTrial &&
      (each.link === link || each.sheet.id === opened?.sheet.id) &&
      (each.result || seatOf(each)),
  );
  const earned = useJustPlayed(own);
  const [name, setName] = useState<string>();
  const attempt = earned ?? own.find((each) => name && nameKey(each.name) === nameKey(name));
  const [hasAsked, setAsked] = useState(false);
  const isNothingToDo = name && (!attempt || attempt.delivery === "sent");
  function askWho() {
    setAsked(true);
    justPlayed.value = undefined;
    setName(undefined);
  }

  function body() {
    if (earned?.result)
      return <Finished attempt={earned} result={earned.result} lesson={opened?.lesson} />;
    if (attempt && !attempt.result) return <Begun attempt={attempt} onLost={askWho} />;
    if (name) return <HandedIn {...{ name, link, attempt, opened }} />;
    if (opened)
      return (
        <Start
          {...opened}
          link={link}
          earlier={own}
          isShared={hasAsked || own.length > 0}
          onKnown={setName}
          isTrial={isTrial}
        />
      );
    if (typeof found !== "string") return <Loading />;
    return (
      <>
        <p class="problem" role="alert">
          {t(found)}
        </p>
        {found === "error.unreachable" && (
          <Button look="primary" onClick={() => setTries(tries + 1)}>
            {t("tryAgain")}
          </Button>
        )}
        {own
          .filter(({ delivery }) => delivery !== "sent")
          .map((unsent) => (
            <Button key={unsent.id} onClick={() => setName(unsent.name)}>
              <span>{rich("homework.iAm", { name: <Name>{unsent.name}</Name> })}</span>
            </Button>
          ))}
      </>
    );
  }

  return (
    <Page title={t("homework.title")}>
      {body()}
      {(attempt || name) && (
        <Button look={isNothingToDo ? "primary" : "quiet"} icon="people" onClick={askWho}>
          {t("homework.someoneElse")}
        </Button>
      )}
    </Page>
  );
}

/** A score shows until its child leaves this screen, or the device has been put down for a while. */
function useJustPlayed(own: Attempt[]): Attempt | undefined {
  useEffect(() => {
    const forget = () => {
      justPlayed.value = undefined;
    };
    let hiddenAt = Infinity;
    function follow() {
      if (Date.now() - hiddenAt > HANDED_ON_MS) forget();
      hiddenAt = document.hidden ? Date.now() : Infinity;
    }
    document.addEventListener("visibilitychange", follow);
    // The link, opened again in this tab.
    addEventListener("popstate", forget);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      removeEventListener("popstate", forget);
      forget();
    };
  }, []);
  return own.find(({ id }) => id === justPlayed.value);
}

/** The mark is taken off the address, which the teacher may well copy for her class. */
function useTrial(): boolean {
  const [isTrial] = useState(location.hash.endsWith(TRIAL) || Boolean(history.state?.isTrial));
  useEffect(() => {
    if (isTrial) history.replaceState({ isTrial }, "", location.href.replace(TRIAL, ""));
  }, []);
  return isTrial;
}

/** A game whose room has expired is begun afresh. */
function Begun({ attempt, onLost }: { attempt: Attempt; onLost(): void }) {
  const seat = seatOf(attempt);
  useEffect(() => {
    if (!seat || seat.onDevice) return;
    peek(seat).then((ack) => {
      if (ack.ok || ack.error.code !== "seat_not_found") return;
      forgetSeat(seat);
      onLost();
    });
  }, [attempt.id]);
  return (
    <>
      <h2 class="homework-title">
        <Name>{attempt.sheet.title}</Name>
      </h2>
      <p>{rich("homework.begunBy", { name: <Name>{attempt.name}</Name> })}</p>
      <Button look="primary" icon="play" onClick={() => seat && resume(seat)}>
        {t("homework.carryOn")}
      </Button>
    </>
  );
}
