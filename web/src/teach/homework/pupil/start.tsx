/** A homework's words and Start, and then whose it is. */
import { useEffect, useRef, useState } from "preact/hooks";
import { isStatic } from "../../../base/edition";
import { isName, nameKey } from "../../../base/names";
import { Animal } from "../../../content/animal";
import { classLooks } from "../../../content/class-looks";
import { startAlone } from "../../../room/start-here";
import { shortDay } from "../../../stores/book/dates";
import { KeepOffline } from "../../../stores/offline/keep-offline";
import { keeping } from "../../../stores/offline/state";
import { Button } from "../../../ui/button";
import { Form, TextField, useRequest } from "../../../ui/fields";
import { Name } from "../../../ui/text";
import { Samples } from "../../lessons/chooser/samples";
import { taskName } from "../../lessons/chooser/summary";
import { usePreview } from "../../lessons/chooser/use-preview";
import { t } from "../strings";
import { type Attempt, attempts } from "./attempts";
import { begin, hasHandedIn } from "./begin";
import { alone, type Opened } from "./open";

type Props = Opened & {
  link: string;
  /** This homework's other attempts on this device. */
  earlier: Attempt[];
  /** More than one child may be using the device, so it first asks who. */
  isShared: boolean;
  /** The name has begun it on this device, or has handed in. */
  onKnown(name: string): void;
  /** Its teacher is trying it, so there is no name and no result. */
  isTrial: boolean;
};

export function Start({ sheet, lesson, link, earlier, isShared, onKnown, isTrial }: Props) {
  const preview = usePreview(lesson);
  const hasList = sheet.names.length > 0;
  const [asksWho, setAsksWho] = useState(hasList && isShared);

  async function start(name: string) {
    const isHere = earlier.some((each) => nameKey(each.name) === nameKey(name));
    if (!isHere && !(await hasHandedIn(link, name))) return begin({ sheet, lesson }, link, name);
    onKnown(name);
    return null;
  }

  async function goOn() {
    if (isTrial) return startAlone(alone(lesson));
    setAsksWho(true);
    return null;
  }

  const samples = <Samples settings={lesson} preview={preview} />;
  // A shared device suggests nobody.
  const [known, ...others] = new Set(attempts.peek().map(({ name }) => name));
  const lastName = isShared || others.length ? "" : known;
  return (
    <div class="homework-start stack">
      <hgroup>
        <h2 class="homework-title">
          <Name>{sheet.title}</Name>
        </h2>
        {!asksWho && <p class="muted">{taskName(lesson)}</p>}
        {sheet.due && <p class="muted">{t("homework.dueOn", { date: shortDay(sheet.due) })}</p>}
      </hgroup>
      {asksWho ? (
        <TapName names={sheet.names} start={start} />
      ) : hasList || isTrial ? (
        <Form action={t("homework.start")} submit={goOn}>
          {samples}
          {isTrial && <p class="note">{t("homework.trial")}</p>}
        </Form>
      ) : (
        <>
          {samples}
          <TypeName known={lastName} start={start} />
        </>
      )}
      {isStatic && typeof keeping.value === "number" && <KeepOffline />}
    </div>
  );
}

type Naming = { start(name: string): ReturnType<typeof startAlone> };

function TapName({ names, start }: Naming & { names: string[] }) {
  const { run, busy, problem } = useRequest();
  const [tapped, setTapped] = useState<string>();
  const [isListed, setListed] = useState(true);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const looks = classLooks(names);
  if (!isListed) return <TypeName autofocus start={start} />;
  const tap = (name: string) =>
    run(() => {
      setTapped(name);
      return start(name);
    });
  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        {t("homework.who")}
      </h3>
      {problem}
      <ul class="homework-names">
        {names.map((name, index) => (
          <li key={index}>
            <Button aria-busy={busy && name === tapped} onClick={() => tap(name)}>
              <Animal of={looks[index]} />
              <Name>{name}</Name>
            </Button>
          </li>
        ))}
      </ul>
      <Button look="quiet" onClick={() => setListed(false)}>
        {t("homework.notListed")}
      </Button>
    </>
  );
}

function TypeName({
  known = "",
  autofocus,
  start,
}: Naming & { known?: string; autofocus?: boolean }) {
  const [typed, setTyped] = useState(known);
  const [hasTried, setTried] = useState(false);
  const name = typed.trim();
  async function submit() {
    setTried(true);
    return isName(name) ? start(name) : null;
  }
  return (
    <Form action={t("homework.start")} submit={submit}>
      <TextField
        label={t("homework.yourName")}
        value={typed}
        autofocus={autofocus}
        problem={
          hasTried && !isName(name) ? t(name ? "error.bad_name" : "homework.typeName") : undefined
        }
        onChange={setTyped}
      />
    </Form>
  );
}
