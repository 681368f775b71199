/** Where a homework's link leads: its words and Start, and afterwards how it went. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isStatic } from "../../../base/edition";
import { randomId } from "../../../base/ids";
import { isName } from "../../../base/names";
import { route } from "../../../base/router";
import { browserSeats } from "../../../client/seats";
import { resume, seat } from "../../../client/session";
import { ask, mayPass } from "../../../features/homework/api";
import { type Attempt, addAttempt, attempts, isShort } from "../../../features/homework/attempts";
import { isSheet, type Sheet, unpack } from "../../../features/homework/formats";
import { useAwaited } from "../../../features/homework/share-link";
import { rich, t } from "../../../features/homework/strings";
import { KeepOffline } from "../../../features/offline/keep-offline";
import { keeping } from "../../../features/offline/state";
import { startAlone, startSameScreen } from "../../../features/same-screen/start";
import { type Chosen, toSend } from "../../../room/settings/chosen";
import { unpackLesson } from "../../../room/settings/lesson";
import { Button } from "../../../ui/button";
import { Choice, Form, Obstacle, TextField, useRequest } from "../../../ui/fields";
import { Loading } from "../../../ui/lazy";
import { Page } from "../../../ui/page";
import { Name } from "../../../ui/text";
import { Samples } from "../lesson/samples";
import { taskName } from "../lesson/summary";
import { usePreview } from "../lesson/use-preview";
import { Finished } from "./finished";

type Opened = { sheet: Sheet; lesson: Chosen };
type Problem = "homework.broken" | "homework.gone" | "error.unreachable";

const alone = (lesson: Chosen) =>
  ({ ...toSend(lesson), calling: "rotating", hostPlays: true, sound: "everyone" }) as const;

async function open(link: string): Promise<Opened | Problem> {
  let sheet: unknown;
  if (!isShort(link)) sheet = await unpack(link);
  else if (!isStatic && /^\w+$/.test(link)) {
    const answer = await ask<{ sheet: unknown }>("GET", `/${link}`);
    if (!answer.ok) return mayPass(answer.refusal) ? "error.unreachable" : "homework.gone";
    sheet = answer.sheet;
  }
  if (!isSheet(sheet)) return "homework.broken";
  const lesson = unpackLesson(sheet.lesson);
  return lesson ? { sheet, lesson } : "homework.broken";
}

const seatOf = ({ token }: Attempt) => browserSeats().find((each) => each.token === token);

export default function HomeworkScreen() {
  const link = route.value.argument;
  const [tries, setTries] = useState(0);
  const found = useAwaited(() => open(link), [link, tries]);
  const opened = typeof found === "object" ? found : undefined;
  // Brothers and sisters share a phone, so a homework may have several attempts on it.
  const own = attempts.value.filter(
    (each) =>
      (each.link === link || each.sheet.id === opened?.sheet.id) && (each.result || seatOf(each)),
  );
  const [chosen, setChosen] = useState<string>();
  const attempt = chosen ? own.find(({ id }) => id === chosen) : own[0];
  const practice = useRequest();

  return (
    <Page title={t("homework.title")}>
      {attempt ? (
        <>
          {attempt.result ? (
            <Finished attempt={attempt} result={attempt.result} />
          ) : (
            <Begun attempt={attempt} />
          )}
          {opened && attempt.result && (
            <Button
              icon="redo"
              aria-busy={practice.busy}
              onClick={() => practice.run(() => startAlone(alone(opened.lesson)))}
            >
              {t("homework.practise")}
            </Button>
          )}
          {practice.problem}
          {opened && (
            <Button look="quiet" icon="people" onClick={() => setChosen("another")}>
              {t("homework.someoneElse")}
            </Button>
          )}
        </>
      ) : opened ? (
        <Start {...opened} link={link} earlier={own} onEarlier={setChosen} />
      ) : typeof found === "string" ? (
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
      ) : (
        <Loading />
      )}
    </Page>
  );
}

function Begun({ attempt }: { attempt: Attempt }) {
  const own = seatOf(attempt);
  return (
    <>
      <h2 class="homework-title">
        <Name>{attempt.sheet.title}</Name>
      </h2>
      <p>{rich("homework.begunBy", { name: <Name>{attempt.name}</Name> })}</p>
      <Button look="primary" icon="play" onClick={() => own && resume(own)}>
        {t("homework.carryOn")}
      </Button>
    </>
  );
}

type StartProps = Opened & { link: string; earlier: Attempt[]; onEarlier(id: string): void };

const TYPED = "";

function Start({ sheet, lesson, link, earlier, onEarlier }: StartProps) {
  const preview = usePreview(lesson);
  const lastName = earlier.length ? undefined : attempts.peek()[0]?.name;
  const [tapped, setTapped] = useState(
    sheet.names.length ? sheet.names.find((name) => name === lastName) : TYPED,
  );
  const [typed, setTyped] = useState(sheet.names.length ? "" : (lastName ?? ""));
  const [hasTried, setTried] = useState(false);
  const name = tapped || typed.trim();
  const isNamed = Boolean(tapped) || (tapped === TYPED && isName(name));

  async function start() {
    setTried(true);
    if (!isNamed) return null;
    const before = earlier.find((each) => each.name === name);
    if (before) {
      onEarlier(before.id);
      return null;
    }
    const failure = await startSameScreen([isName(name) ? name : t("setup.me")], alone(lesson), []);
    const token = seat.peek()?.token;
    const { id, title, book } = sheet;
    if (!failure && token)
      addAttempt({ id: randomId().slice(0, 16), link, sheet: { id, title, book }, name, token });
    return failure;
  }

  return (
    <div class="homework-start">
      <Form action={t("homework.start")} submit={start}>
        <hgroup>
          <h2 class="homework-title">
            <Name>{sheet.title}</Name>
          </h2>
          <p class="muted">{taskName(lesson)}</p>
        </hgroup>
        <Samples settings={lesson} preview={preview} />
        {sheet.names.length > 0 && (
          <div class="homework-names">
            <Choice
              legend={t("homework.who")}
              value={tapped}
              options={[
                ...sheet.names.map((each): [string, ComponentChildren] => [
                  each,
                  <Name key={each}>{each}</Name>,
                ]),
                [TYPED, t("homework.notListed")],
              ]}
              onChange={setTapped}
            />
          </div>
        )}
        {tapped === undefined && hasTried && <Obstacle>{t("homework.chooseName")}</Obstacle>}
        {tapped === TYPED && (
          <TextField
            label={t("homework.yourName")}
            value={typed}
            autofocus={sheet.names.length > 0}
            problem={hasTried && !isNamed ? t("error.bad_name") : undefined}
            onChange={setTyped}
          />
        )}
        {isStatic && typeof keeping.value === "number" && <KeepOffline />}
      </Form>
    </div>
  );
}
