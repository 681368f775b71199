/** Where a homework's link leads: its words and Start, and afterwards how it went. */
import { useEffect, useState } from "preact/hooks";
import { route } from "../../../base/router";
import { browserSeats, forgetSeat } from "../../../client/seats";
import { peek, resume } from "../../../client/session";
import { Button } from "../../../ui/button";
import { Loading } from "../../../ui/lazy";
import { Page } from "../../../ui/page";
import { Name } from "../../../ui/text";
import { TRIAL } from "../formats";
import { useAwaited } from "../share-link";
import { rich, t } from "../strings";
import { type Attempt, attempts } from "./attempts";
import { Finished } from "./finished";
import { isHeldUp } from "./hand-in";
import { open } from "./open";
import { Start } from "./start";

const SOMEONE_ELSE = "another";
// Longer than a request may take, or a slow answer would never be waited for.
const RETRY_MS = 12_000;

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
  const [, setLost] = useState<string>();
  // Brothers and sisters share a phone, so a homework may have several attempts on it.
  const own = attempts.value.filter(
    (each) =>
      !isTrial &&
      (each.link === link || each.sheet.id === opened?.sheet.id) &&
      (each.result || seatOf(each)),
  );
  const [chosen, setChosen] = useState<string>();
  const attempt = chosen ? own.find(({ id }) => id === chosen) : own[0];

  function body() {
    if (attempt?.result)
      return (
        <Finished
          key={attempt.id}
          attempt={attempt}
          result={attempt.result}
          lesson={opened?.lesson}
        />
      );
    if (attempt) return <Begun attempt={attempt} onLost={setLost} />;
    if (opened)
      return (
        <Start {...opened} link={link} earlier={own} onEarlier={setChosen} isTrial={isTrial} />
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
      </>
    );
  }

  return (
    <Page title={t("homework.title")}>
      {body()}
      {attempt && (
        <div class="homework-others">
          {own
            .filter((other) => other !== attempt)
            .map(({ id, name }) => (
              <Button key={id} look="quiet" onClick={() => setChosen(id)}>
                <span>{rich("homework.iAm", { name: <Name>{name}</Name> })}</span>
              </Button>
            ))}
          {opened && (
            <Button look="quiet" icon="people" onClick={() => setChosen(SOMEONE_ELSE)}>
              {t("homework.someoneElse")}
            </Button>
          )}
        </div>
      )}
    </Page>
  );
}

/** The mark is taken off the address, which the teacher may well copy for her class. */
function useTrial(): boolean {
  const [isTrial] = useState(location.hash.endsWith(TRIAL) || Boolean(history.state?.isTrial));
  useEffect(() => {
    if (isTrial) history.replaceState({ isTrial }, "", location.href.replace(TRIAL, ""));
  }, []);
  return isTrial;
}

/** A game that the server has forgotten, as it does after a day, is lost and begun afresh. */
function Begun({ attempt, onLost }: { attempt: Attempt; onLost(id: string): void }) {
  const seat = seatOf(attempt);
  useEffect(() => {
    if (!seat || seat.onDevice) return;
    peek(seat).then((ack) => {
      if (ack.ok || ack.error.code !== "seat_not_found") return;
      forgetSeat(seat);
      onLost(attempt.id);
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
