import { useRef, useState } from "preact/hooks";
import { deadline } from "../../../base/deadline";
import { isStatic } from "../../../base/edition";
import type { Failure } from "../../../base/failure";
import { randomId } from "../../../base/ids";
import type { Invite } from "../../../base/protocol";
import { siteUrl } from "../../../base/router";
import { remembered } from "../../../base/storage";
import { invitePath, siteOf } from "../../../client/use-invite";
import type { Chosen } from "../../../room/settings/chosen";
import { packLesson } from "../../../room/settings/lesson";
import { addClass, chosenClassId } from "../../../stores/book/classes";
import { classes, revision } from "../../../stores/book/store";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Choice, Form, Obstacle, Select, Switch, TextField } from "../../../ui/fields";
import { Loading } from "../../../ui/lazy";
import { Name } from "../../../ui/text";
import { problemText } from "../../lessons/chooser/advice";
import { lessonName } from "../../lessons/chooser/summary";
import { usePreview } from "../../lessons/chooser/use-preview";
import { mayPass, type Refusal } from "../api";
import { VERSION } from "../formats";
import { useAwaited } from "../share-link";
import { rich, t } from "../strings";
import { siteFrom, warningAbout } from "./addresses";
import { type Homework, keep, newHomeworkId, putOnServer } from "./assignments";
import { collect } from "./collect";
import { Status } from "./status";

type Way = "server" | "site";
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
  const server = useAwaited(serverSite, []);
  if (setId) return <Status id={setId} onClose={onClose} />;
  return (
    <Dialog title={t("homework.set")} onClose={onClose}>
      {server && revision.value ? (
        <Fields {...lesson} server={server} onSet={setSetId} />
      ) : (
        <Loading />
      )}
    </Dialog>
  );
}

/** The address at which other devices reach this site. Any code will do for asking. */
async function serverSite(): Promise<string> {
  const path = invitePath("AAAA");
  const invite: Invite | null = isStatic
    ? null
    : await fetch(siteUrl(path), { signal: deadline(5000) })
        .then((response) => response.json())
        .catch(() => null);
  return invite ? siteOf(invite.url) : siteUrl("");
}

type FieldsProps = Omit<Props, "onClose"> & { server: string; onSet(id: string): void };

function Fields({ name, settings, lessonId, classId, server, onSet }: FieldsProps) {
  const title = name.trim() || lessonName(settings);
  const preview = usePreview(settings);
  const [wanted, setWanted] = useState(classId || chosenClassId.peek());
  const group = classes.value.find(({ id }) => id === wanted) ?? classes.value[0];
  const [className, setClassName] = useState("");
  const warning = warningAbout(server);
  const [way, setWay] = useState<Way>(
    isStatic || (staticSite.peek() && warning) ? "site" : "server",
  );
  const [address, setAddress] = useState(staticSite.peek());
  const [hasTried, setTried] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  // The same for a second try, which then makes no second homework on the server.
  const own = useRef({ id: newHomeworkId(), secret: randomId() + randomId() }).current;
  const site = way === "server" || isStatic ? server : siteFrom(address);
  const problem = problemText(settings, preview);

  async function set(): Promise<Failure | null> {
    setTried(true);
    setRefusal(undefined);
    const { deck } = preview;
    if (!site || !deck) return null;
    const forClass = group?.id ?? (await addClass(className.trim() || t("homework.myClass"), []));
    if (!forClass) return null;
    const draft: Homework = {
      id: own.id,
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
      },
    };
    const homework = way === "server" ? await putOnServer(draft, own.secret) : draft;
    if (typeof homework === "string") {
      if (mayPass(homework))
        return { code: homework === "rate_limited" ? homework : "unreachable" };
      setRefusal(homework);
      return null;
    }
    if (!(await keep(homework, deck.deck === "letters" ? [] : deck.symbols))) return null;
    if (way === "site" && !isStatic) staticSite.value = site;
    chosenClassId.value = forClass;
    collect();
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
          label={t("homework.class")}
          value={group.id}
          options={classes.value.map((each) => [each.id, each.name])}
          onChange={setWanted}
        />
      ) : (
        <TextField
          label={t("homework.className")}
          placeholder={t("homework.myClass")}
          value={className}
          onChange={setClassName}
        />
      )}
      {!isStatic && (
        <Choice<Way>
          legend={t("homework.way")}
          value={way}
          options={(["server", "site"] as const).map((each) => [each, t(`homework.way.${each}`)])}
          onChange={setWay}
        />
      )}
      <p class="muted">{t(`homework.about.${way}`)}</p>
      {way === "server" && warning && <p class="note">{t(warning)}</p>}
      {way === "site" && !isStatic && (
        <>
          <TextField
            label={t("homework.site")}
            placeholder="https://"
            inputMode="url"
            autocapitalize="off"
            value={address}
            problem={hasTried && !site ? t("homework.badSite") : undefined}
            onChange={setAddress}
          />
          {!staticSite.value && (
            <p class="note">
              {rich("homework.siteHow", { command: <code lang="en">thaibingo export</code> })}
            </p>
          )}
        </>
      )}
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
          {t(refusal.endsWith("_full") ? "homework.refused.full" : "homework.refused.large")}
        </p>
      )}
    </Form>
  );
}
