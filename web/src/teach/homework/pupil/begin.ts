import { randomId } from "../../../base/ids";
import { isName } from "../../../base/names";
import { seat } from "../../../client/session";
import { startSameScreen } from "../../../room/start-here";
import { chosenId, profileNamed } from "../../../stores/progress/profiles";
import { ask } from "../api";
import { t } from "../strings";
import { addAttempt, isShort } from "./attempts";
import { alone, type Opened } from "./open";

export async function begin({ sheet, lesson }: Opened, link: string, name: string) {
  // On a family's tablet, the answers count towards this child's own progress.
  chosenId.value = profileNamed(name)?.id ?? chosenId.value;
  const failure = await startSameScreen([isName(name) ? name : t("setup.me")], alone(lesson), []);
  const token = seat.peek()?.token;
  const { id, title, book } = sheet;
  if (!failure && token)
    addAttempt({ id: randomId().slice(0, 16), link, sheet: { id, title, book }, name, token });
  return failure;
}

/** From any device. Only a server can know, and a child is not kept waiting for one that is down. */
export async function hasHandedIn(link: string, name: string): Promise<boolean> {
  if (!isShort(link)) return false;
  const answer = await ask<{ handedIn: boolean }>("POST", `/${link}/handed-in`, { body: { name } });
  return answer.ok && answer.handedIn;
}
