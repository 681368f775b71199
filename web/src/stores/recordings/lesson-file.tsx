/** A lesson with its recording and its pictures in one file, since a link is too small for them. */
import { useState } from "preact/hooks";
import { downloadJson } from "../../base/files";
import { go } from "../../base/router";
import { recordingFor, switchRecording } from "../../sound/recording";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { FileButton } from "../../ui/file-button";
import { addPictures, packPictures } from "../pictures/files";
import { picturesIn } from "../pictures/names";
import { t as pictureText } from "../pictures/strings";
import { type Contents, clashes, fieldsIn, packOf, readPack, takesFor } from "./pack-file";
import { VoiceProblem } from "./problem";
import { type Deck, linesOf } from "./script";
import { t } from "./strings";
import { useTask } from "./task";
import "./voices.css";

const FORMAT = "thaibingo-lesson";
/** Version 2 has pictures. A lesson without any is still saved as 1, which every release opens. */
const VERSION = 2;
const LONGEST_NAME = 80;
const PACKED_LESSON = /^\d+\.[\w-]+$/;

/** `lesson` is what a lesson's link holds. */
export function SaveLesson({ name, lesson, deck }: { name?: string; lesson: string; deck: Deck }) {
  const lines = linesOf(deck);
  const recording = lines.length ? recordingFor(deck.language) : undefined;
  const takes = recording && takesFor(recording, lines);

  const { run, problem } = useTask();

  async function saveFile() {
    const pictures = await packPictures(lesson);
    const version = pictures ? VERSION : 1;
    const voice = recording && takes?.size ? packOf(recording, takes) : undefined;
    const stem = name?.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "thaibingo";
    downloadJson(`${stem}-lesson.json`, { format: FORMAT, version, name, lesson, voice, pictures });
  }

  return (
    <>
      <Button onClick={() => run(saveFile)}>{t("voice.saveLesson")}</Button>
      {problem}
      {picturesIn(lesson).length > 0 && <p class="voice-help">{pictureText("pictures.inFile")}</p>}
      {takes && takes.size > 0 && (
        <p class="voice-help">
          {t("voice.lessonHolds", { count: takes.size, total: lines.length })}
        </p>
      )}
    </>
  );
}

type Opened = { name: string; lesson: string; voice?: Contents; pictures: unknown };

async function readLesson(file: File): Promise<Opened> {
  const fields = await fieldsIn(file);
  if (fields?.format !== FORMAT) throw new VoiceProblem("not_a_lesson");
  if (Number(fields.version) > VERSION) throw new VoiceProblem("newer_version");
  const { lesson, voice, pictures } = fields;
  if (typeof lesson !== "string" || !PACKED_LESSON.test(lesson))
    throw new VoiceProblem("not_a_lesson");
  const name =
    typeof fields.name === "string" ? [...fields.name].slice(0, LONGEST_NAME).join("") : "";
  return { name, lesson, pictures, voice: voice ? await readPack({ ...voice }) : undefined };
}

/** `kept` are the phrases for which this device's own takes stay. */
async function addTakes({ voice }: Opened, kept: string[]): Promise<void> {
  if (voice) {
    const recording = recordingFor(voice.language);
    if (!recording.takes.value.size) recording.details.value = voice.details;
    await recording.add(new Map([...voice.takes].filter(([phrase]) => !kept.includes(phrase))));
    switchRecording(voice.language, true);
  }
}

type OpenProps = { onOpen?(lesson: string, name: string): void };

export function OpenLesson({ onOpen = (lesson) => go(`#lesson=${lesson}`) }: OpenProps) {
  const [asking, setAsking] = useState<{ opened: Opened; own: string[] } | null>(null);
  const { run, busy, problem } = useTask();

  async function enter(opened: Opened, kept: string[] = []) {
    await addTakes(opened, kept);
    await addPictures(opened.pictures);
    setAsking(null);
    onOpen(opened.lesson, opened.name);
  }

  async function open(file: File) {
    const opened = await readLesson(file);
    if (!opened.voice) return enter(opened);
    const recording = recordingFor(opened.voice.language);
    await recording.loaded;
    const own = clashes(recording, opened.voice.takes);
    return own.length ? setAsking({ opened, own }) : enter(opened);
  }

  return (
    <>
      <FileButton
        look="quiet"
        accept=".json,application/json"
        aria-busy={busy}
        onFile={(file) => run(() => open(file))}
      >
        {t("voice.openLesson")}
      </FileButton>
      {problem}
      {asking && (
        <Dialog title={t("voice.openLesson")} onClose={() => setAsking(null)}>
          <p>{t("voice.lessonAsk", { count: asking.own.length })}</p>
          <Button onClick={() => enter(asking.opened, asking.own)}>{t("voice.keepMine")}</Button>
          <Button look="danger" onClick={() => enter(asking.opened)}>
            {t("voice.replaceMine")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
