/** From what follows `#hw=` to a lesson. */
import { isStatic } from "../../../base/edition";
import { ALONE, type Chosen, toSend } from "../../../room/settings/chosen";
import { unpackLesson } from "../../../room/settings/lesson";
import { picturesIn } from "../../../stores/pictures/names";
import { fetchPictures } from "../../../stores/pictures/server";
import { ask, mayPass } from "../api";
import { isSheet, type Sheet, unpack } from "../formats";
import { isShort } from "./attempts";

export type Opened = { sheet: Sheet; lesson: Chosen };
type Problem = "homework.broken" | "homework.gone" | "error.unreachable";

export const alone = (lesson: Chosen) => ({ ...toSend(lesson), ...ALONE });

export async function open(link: string): Promise<Opened | Problem> {
  let sheet: unknown;
  if (!isShort(link)) sheet = await unpack(link);
  else if (!isStatic && /^\w+$/.test(link)) {
    const answer = await ask<{ sheet: unknown }>("GET", `/${link}`);
    if (!answer.ok) return mayPass(answer.refusal) ? "error.unreachable" : "homework.gone";
    sheet = answer.sheet;
  }
  if (!isSheet(sheet)) return "homework.broken";
  const lesson = unpackLesson(sheet.lesson);
  if (!lesson) return "homework.broken";
  if (isShort(link)) storePictures(picturesIn(lesson));
  return { sheet, lesson };
}

/** While the child looks the words over. The game fetches any that it still lacks. */
async function storePictures(names: string[]): Promise<void> {
  if (!names.length) return;
  await fetchPictures(names, true);
  import("../../../stores/pictures/tidy").then(
    ({ tidyPictures }) => tidyPictures(),
    () => {},
  );
}
