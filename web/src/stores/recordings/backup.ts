/** This device's recordings, for a file that moves a teacher's lessons to another browser. */
import { isRecordingOn, LANGUAGES, recordingFor, switchRecording } from "../../sound/recording";
import { type Contents, packOf, readPack } from "./pack-file";

export type Carried = Contents & { isOn: boolean };

export async function packRecordings(): Promise<object[]> {
  const recordings = LANGUAGES.map(recordingFor);
  await Promise.all(recordings.map(({ loaded }) => loaded));
  return recordings
    .filter(({ takes }) => takes.value.size)
    .map((own) => ({ ...packOf(own, own.takes.value), isOn: isRecordingOn(own.language) }));
}

/** Null if any is damaged. */
export async function readRecordings(packs: unknown = []): Promise<Carried[] | null> {
  if (!Array.isArray(packs)) return null;
  const reading = packs.map(async (pack) => ({ ...(await readPack(pack)), isOn: !!pack.isOn }));
  return Promise.all(reading).catch(() => null);
}

/** Adds the takes that this device lacks. Its own stay, since they may be the later ones. */
export async function addRecordings(carried: Carried[]): Promise<void> {
  for (const { language, details, takes, isOn } of carried) {
    const recording = recordingFor(language);
    await recording.loaded;
    const own = recording.takes.value;
    if (!own.size) {
      recording.details.value = details;
      switchRecording(language, isOn);
    }
    await recording.add(new Map([...takes].filter(([phrase]) => !own.has(phrase))));
  }
}
