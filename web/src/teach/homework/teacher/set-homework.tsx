import { useRef, useState } from "preact/hooks";
import { isStatic } from "../../../base/edition";
import type { Failure } from "../../../base/failure";
import { randomId } from "../../../base/ids";
import { remembered } from "../../../base/storage";
import type { Chosen } from "../../../room/settings/chosen";
import { packLesson } from "../../../room/settings/lesson";
import { addClass, chosenClassId } from "../../../stores/book/classes";
import { isoDay } from "../../../stores/book/dates";
import { listFor } from "../../../stores/book/listed-names";
import { classes, revision } from "../../../stores/book/store";
import { t as bookText } from "../../../stores/book/strings";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Choice, Form, Obstacle, Select, Switch, TextField } from "../../../ui/fields";
import { Loading } from "../../../ui/lazy";
import { Name } from "../../../ui/text";
import { useAwaited } from "../../../ui/use-awaited";
import { problemText } from "../../lessons/chooser/advice";
import { lessonName } from "../../lessons/chooser/summary";
import { usePreview } from "../../lessons/chooser/use-preview";
import { LinkLacksPictures, withoutOwnPictures } from "../../lessons/for-link";
import { mayPass, type Refusal } from "../api";
import { VERSION } from "../formats";
import { rich, t } from "../strings";
import { siteFrom, worksFromHome } from "./addresses";
import { type Homework, keep, newHomeworkId, setOnServer } from "./assignments";
import { ClassOnly } from "./class-only";
import { Status } from "./status";
import { findWays, type Way, type Ways } from "./ways";

/** A server keeps homework open for 180 days at most. */
const LATEST_DUE_MS = 170 * 86_400_000;

type Props = {
  name: string;
  settings: Chosen;
  lessonId?: string;
  classId?: string;
  onClose(): void;
};

const staticSite = remembered("homeworkSite", "");
const listsNames = remembered("homeworkListsNames", true);

export default function SetHomework({ onClose, ...lesson }: Props) {
  const [setId, setSetId] = useState<string>();
  const ways = useAwaited(findWays, []);
  if (setId) return <Status id={setId} onClose={onClose} />;
  return (
    <Dialog title={t("homework.set")} onClose={onClose}>
      {ways && revision.value ? <Fields {...lesson} {...ways} onSet={setSetId} /> : <Loading />}
    </Dialog>
  );
}

type FieldsProps = Omit<Props, "onClose"> & Ways & { onSet(id: string): void };

function Fields({ name, settings, lessonId, classId, ways, here, onSet }: FieldsProps) {
  const title = name.trim() || lessonName(settings);
  const preview = usePreview(settings);
  const [wanted, setWanted] = useState(classId || chosenClassId.peek());
  const group = classes.value.find(({ id }) => id === wanted) ?? classes.value[0];
  const [className, setClassName] = useState("");
  const [way, setWay] = useState(ways[0] ?? "site");
  const [dueDay, setDueDay] = useState("");
  const [address, setAddress] = useState(staticSite.peek());
  const [hasTried, setTried] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  // The same for a second try, which then makes no second homework on the server.
  const own = useRef({ id: newHomeworkId(), secret: randomId() + randomId() }).current;
  const site = way === "site" ? siteFrom(address) : here;
  const siteProblem =
    way === "site" && (site ? !worksFromHome(site) && "homework.notFromHome" : "homework.badSite");
  const isShort = way !== "site" && !isStatic;
  const problem = problemText(settings, preview);

  async function set(): Promise<Failure | null> {
    setTried(true);
    setRefusal(undefined);
    const { deck } = preview;
    if (!site || siteProblem || !deck) return null;
    const forClass =
      group?.id ?? (await addClass(className.trim() || bookText("book.myClass"), []));
    if (!forClass) return null;
    const { names, listed } = listFor(own, listsNames.value ? (group?.pupils ?? []) : []);
    const draft: Homework = {
      id: own.id,
      listed,
      classId: forClass,
      lessonName: title,
      ...(lessonId && { lessonId }),
      at: Date.now(),
      details: {
        version: VERSION,
        lesson: packLesson(settings),
        site,
        deck: deck.deck,
        language: deck.language,
        listsNames: listsNames.value,
        ...(dueDay && { due: new Date(`${dueDay}T23:59:59`).getTime() }),
      },
    };
    const bare = bareOf(draft, settings);
    const homework = isShort ? await setOnServer(draft, bare, names, own.secret) : bare;
    if (typeof homework === "string") {
      if (mayPass(homework))
        return { code: homework === "rate_limited" ? homework : "unreachable" };
      setRefusal(homework);
      return null;
    }
    if (!(await keep(homework, deck.deck === "letters" ? [] : deck.symbols))) return null;
    if (way === "site") staticSite.value = site;
    chosenClassId.value = forClass;
    onSet(homework.id);
    return null;
  }

  if (preview.retry)
    return (
      <>
        <p class="problem">{t("error.unreachable")}</p>
        <Button onClick={preview.retry}>{t("tryAgain")}</Button>
      </>
    );
  if (preview.isBusy) return <Loading />;
  return (
    <Form action={t("homework.set")} submit={set}>
      <h3 class="homework-title">
        <Name>{title}</Name>
      </h3>
      {problem && <Obstacle>{problem}</Obstacle>}
      {group ? (
        <Select
          label={bookText("book.class")}
          value={group.id}
          options={classes.value.map((each) => [each.id, each.name])}
          onChange={setWanted}
        />
      ) : (
        <TextField
          label={bookText("book.className")}
          placeholder={bookText("book.myClass")}
          value={className}
          onChange={setClassName}
        />
      )}
      {ways.length > 1 && (
        <Choice<Way>
          legend={t("homework.way")}
          value={way}
          options={ways.map((each) => [each, t(`homework.way.${each}`)])}
          onChange={setWay}
        />
      )}
      {way === "class" && here && <ClassOnly site={here} />}
      <p class="muted">{t(isShort ? "homework.about.server" : "homework.about.site")}</p>
      {!isShort && <LinkLacksPictures settings={settings} />}
      {way === "site" && (
        <>
          <TextField
            label={t("homework.site")}
            placeholder="https://"
            inputMode="url"
            autocapitalize="off"
            value={address}
            problem={hasTried && siteProblem ? t(siteProblem) : undefined}
            onChange={setAddress}
          />
          {!staticSite.value && (
            <p class="note">
              {!ways.includes("server") && `${t("homework.whyStatic")} `}
              {rich("homework.siteHow", { command: <code lang="en">thaibingo export</code> })}
            </p>
          )}
        </>
      )}
      <label class="field">
        <span>{t("homework.due")}</span>
        <input
          type="date"
          min={isoDay(Date.now())}
          max={isoDay(Date.now() + LATEST_DUE_MS)}
          value={dueDay}
          onInput={(event) => setDueDay(event.currentTarget.value)}
        />
      </label>
      {Boolean(group?.pupils.length) && (
        <Switch
          label={t("homework.listNames")}
          checked={listsNames.value}
          onChange={(on) => {
            listsNames.value = on;
          }}
        />
      )}
      {refusal && (
        <p class="problem" role="alert">
          {t(whyRefused(refusal))}
        </p>
      )}
    </Form>
  );
}

function bareOf(homework: Homework, settings: Chosen): Homework {
  const lesson = packLesson(withoutOwnPictures(settings));
  if (lesson === homework.details.lesson) return homework;
  return { ...homework, details: { ...homework.details, lesson, lacksPictures: true } };
}

function whyRefused(refusal: Refusal) {
  if (refusal === "shared_link") return "homework.refused.visitor";
  return refusal.endsWith("_full") ? "homework.refused.full" : "homework.refused.large";
}
