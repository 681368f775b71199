import type { SpokenLanguage } from "../../base/spoken-language";
import { can } from "../../client/view";
import { voiceFor } from "../../sound/device-voice";
import { packsFor } from "../../sound/packs";
import { bestVoicing, preferred, SOURCES, type Source, say } from "../../sound/speech";
import { Choice } from "../../ui/fields";
import { Name } from "../../ui/text";
import { RoomVoice } from "./room-voice";
import { sampleOf, type VoiceProps } from "./sample";
import { scriptOf } from "./script";
import { rich, t } from "./strings";
import { thisSystem } from "./system";
import "./voices.css";

export function VoicePanel({ language, view }: VoiceProps) {
  const source = bestVoicing(language, sampleOf(language))?.source;
  const hasScript = scriptOf(language).length > 0;
  const available = { pack: packsFor(language)[0], device: voiceFor(language), robot: hasScript };
  const offered = SOURCES.filter((each) => available[each]);
  const isPoor = !available.pack && !available.device;

  function choose(chosen: Source) {
    // Choosing the best one clears the choice, so that a pack that comes later is heard.
    preferred.value = {
      ...preferred.value,
      [language]: chosen === offered[0] ? undefined : chosen,
    };
    say({ language, phrases: [sampleOf(language)] });
  }

  return (
    <>
      <p class="voice-now" aria-live="polite">
        <CurrentVoice language={language} />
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
          {hasScript && view && can(view, "manage") && (
            <RoomVoice language={language} view={view} />
          )}
        </div>
      </details>
    </>
  );
}

function CurrentVoice({ language }: { language: SpokenLanguage }) {
  const voicing = bestVoicing(language, sampleOf(language));
  if (!voicing) return <>{t("voice.now.none")}</>;
  if (voicing.source === "robot") {
    return (
      <>
        <strong>{t("voice.now.robot")}</strong>
        <small>{t("voice.robotNote")}</small>
      </>
    );
  }
  const { pack } = voicing;
  const name = <Name>{pack?.name ?? voiceFor(language)?.name ?? ""}</Name>;
  const script = scriptOf(language);
  const count = script.filter(({ phrase }) => pack?.clips[phrase]).length;
  const terms = [pack?.credit, pack?.licence].filter(Boolean).join(" · ");
  return (
    <>
      <strong>{rich(`voice.now.${voicing.source}`, { name })}</strong>
      {terms && (
        <small>
          <Name>{terms}</Name>
        </small>
      )}
      {pack && count < script.length && (
        <small>{t("voice.gaps", { count, total: script.length })}</small>
      )}
    </>
  );
}
