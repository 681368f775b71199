import { useEffect } from "preact/hooks";
import { can } from "../../client/view";
import { voiceFor } from "../../sound/device-voice";
import { useOnce } from "../../sound/once";
import { anyWordUrl, clipUrl, ownRecording } from "../../sound/packs";
import {
  bestVoicing,
  preferred,
  prepare,
  SOURCES,
  type Source,
  say,
  unsayable,
  voicingsOf,
} from "../../sound/speech";
import { Choice } from "../../ui/fields";
import { Name } from "../../ui/text";
import { useRoomDeck } from "./room-deck";
import { RoomVoice } from "./room-voice";
import { sampleOf, type VoiceProps } from "./sample";
import { type Deck, type Line, linesFor } from "./script";
import { rich, t } from "./strings";
import { thisSystem } from "./system";
import "./voices.css";

export function VoicePanel({ language, view }: VoiceProps) {
  const deck = useRoomDeck(view);
  const lines = linesFor(language, deck);
  const sample = sampleOf({ language, view });
  const source = bestVoicing(language, sample)?.source;
  const able = [...voicingsOf(language, sample)].map((voicing) => voicing.source);
  const offered = SOURCES.filter((each) => able.includes(each));
  const isPoor = offered.every((each) => each === "robot");
  const needsSynthesiser = source === "robot" && typeof sample !== "string";
  useEffect(() => {
    // Loaded and run once in the lobby, it doesn't hold up the game's first call.
    if (needsSynthesiser) prepare({ language, phrases: [sample] });
  }, [needsSynthesiser]);

  const isGuest = Boolean(view && !can(view, "manage"));
  // Lô tô teaches no accent, and shows every number.
  const isLoto = view?.deck === "numbers";
  const [isRobotNew] = useOnce(language, isGuest && !isLoto && source === "robot");
  const warns = !isLoto && (!isGuest || isRobotNew);
  if (isGuest && isLoto && isPoor) return null;

  function choose(chosen: Source) {
    // Choosing the best one clears the choice, so that a pack that comes later is heard.
    preferred.value = {
      ...preferred.value,
      [language]: chosen === offered[0] ? undefined : chosen,
    };
    say({ language, phrases: [sample] });
  }

  return (
    <>
      <p class="voice-now" aria-live="polite">
        <CurrentVoice language={language} view={view} lines={lines} warns={warns} />
        {deck && view?.settings.task === "listen" && <Silences deck={deck} />}
      </p>
      <details>
        <summary>{t(isPoor ? "voice.better" : "voice.options")}</summary>
        <div class="stack">
          {offered.length > 1 && (
            <Choice
              legend={t("voice.source")}
              value={source ?? "robot"}
              options={offered.map((each) => [each, t(`voice.source.${each}`)])}
              onChange={choose}
            />
          )}
          <p class="voice-help">
            {t(`voice.get.${thisSystem()}`, { language: t(`voice.language.${language}`) })}
          </p>
          {!isGuest && <RoomVoice language={language} view={view} lines={lines} />}
        </div>
      </details>
    </>
  );
}

function Silences({ deck: { language, symbols } }: { deck: Deck }) {
  const cues = symbols.map(([, cue]) => cue);
  const count = unsayable(language, cues).length;
  return count ? <small>{t("voice.silences", { count, total: cues.length })}</small> : null;
}

type CurrentProps = VoiceProps & { lines: Line[]; warns: boolean };

function CurrentVoice({ language, view, lines, warns }: CurrentProps) {
  const voicing = bestVoicing(language, sampleOf({ language, view }));
  if (!voicing) return <strong>{t("voice.now.none")}</strong>;
  if (voicing.source === "robot") {
    return (
      <>
        <strong>{t("voice.now.robot")}</strong>
        {warns && <small>{t("voice.robotNote")}</small>}
      </>
    );
  }
  const { source, pack } = voicing;
  const own = source === "pack" && !pack ? ownRecording(language) : undefined;
  const about = own?.details.value ?? pack;
  const title = about ? about.name || t("voice.defaultName") : voiceFor(language)?.name;
  const name = <Name>{title ?? ""}</Name>;
  const count = lines.filter(({ phrase }) =>
    own ? own.takes.value.has(phrase) : pack && (clipUrl(pack, phrase) ?? anyWordUrl(pack, phrase)),
  ).length;
  const terms = [about?.credit, about?.licence].filter(Boolean).join(" · ");
  return (
    <>
      <strong>{rich(`voice.now.${source}`, { name })}</strong>
      {terms && (
        <small>
          <Name>{terms}</Name>
        </small>
      )}
      {about && count < lines.length && (
        <small>{t("voice.gaps", { count, total: lines.length })}</small>
      )}
    </>
  );
}
