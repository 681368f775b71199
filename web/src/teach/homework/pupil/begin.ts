import { randomId } from "../../../base/ids";
import { isName } from "../../../base/names";
import { seat } from "../../../client/session";
import { startSameScreen } from "../../../room/start-here";
import { profileNamed } from "../../../stores/progress/family";
import { chosenId } from "../../../stores/progress/profiles";
import { ask } from "../api";
import { EASIER } from "../formats";
import { t } from "../strings";
import { addAttempt, attempts, isShort } from "./attempts";
import { alone, type Opened } from "./open";

let lastAsked: { link: string; name: string; isEasier: boolean } | undefined;

export async function begin({ sheet, lesson }: Opened, link: string, name: string) {
  // On a family's tablet, the answers count towards this child's own progress.
  chosenId.value = profileNamed(name)?.id ?? chosenId.value;
  const isEasier = location.hash.endsWith(EASIER) || (await levelOf(link, name));
  const player = isName(name) ? name : t("setup.me");
  const failure = await startSameScreen([player], alone(lesson), [], { isEasier });
  const token = seat.peek()?.token;
  const { id, title, book } = sheet;
  const attempt = { id: randomId().slice(0, 16), link, sheet: { id, title, book }, name, isEasier };
  if (!failure && token) addAttempt({ ...attempt, token });
  return failure;
}

/** From any device. Only a server can know, and a child is not kept waiting for one that is down. */
export async function hasHandedIn(link: string, name: string): Promise<boolean> {
  if (!isShort(link)) return false;
  const answer = await ask<{ handedIn: boolean; easier?: boolean }>("POST", `/${link}/handed-in`, {
    body: { name },
  });
  lastAsked = { link, name, isEasier: answer.ok && Boolean(answer.easier) };
  return answer.ok && answer.handedIn;
}

/** A server says it with `hasHandedIn`, for one name at a time. */
async function levelOf(link: string, name: string): Promise<boolean | undefined> {
  // Leaving the game takes the level off the address.
  if (attempts.peek().some((it) => it.link === link && it.name === name && it.isEasier))
    return true;
  if (!isShort(link)) return false;
  if (lastAsked?.link !== link || lastAsked.name !== name) await hasHandedIn(link, name);
  return lastAsked?.isEasier;
}
