import { rich, t } from "../../base/i18n";
import { can } from "../../client/view";
import { scriptOf } from "../../content/recording-script";
import { voiceFor } from "../../sound/device-voice";
import { packsFor } from "../../sound/packs";
import { bestWay, preferred, SOURCES, type Source, say, type Tongue } from "../../sound/speech";
import { Choice } from "../../ui/fields";
import { Name } from "../../ui/text";
import { RoomVoice } from "./room-voice";
import { sampleOf, type VoiceProps } from "./sound-check";
import { thisSystem } from "./system";
import "./voices.css";

export function VoicePanel({ tongue, view }: VoiceProps) {
  const source = bestWay(tongue, sampleOf(tongue))?.source;
  const offered = SOURCES.filter(
    (each) => each === "robot" || (each === "pack" ? packsFor(tongue)[0] : voiceFor(tongue)),
  );
  const isPoor = offered.length === 1;

  function choose(chosen: Source) {
    // Choosing the best one clears the choice, so that a pack that comes later is heard.
    preferred.value = { ...preferred.value, [tongue]: chosen === offered[0] ? undefined : chosen };
    say({ tongue, phrases: [sampleOf(tongue)] });
  }

  return (
    <>
      <p class="voice-now" aria-live="polite">
        <CurrentVoice tongue={tongue} />
      </p>
      <details>
        <summary>{t(isPoor ? "voice.better" : "voice.options")}</summary>
        <div class="stack">
          {!isPoor && (
            <Choice
              legend={t("voice.source")}
              value={source ?? "robot"}
              options={offered.map((each) => [each, t(`voice.source.${each}`)])}
              onChange={choose}
            />
          )}
          <p class="voice-help">
            {t(`voice.get.${thisSystem()}`, { language: t(`voice.language.${tongue}`) })}
          </p>
          {view && can(view, "manage") && <RoomVoice tongue={tongue} view={view} />}
        </div>
      </details>
    </>
  );
}

function CurrentVoice({ tongue }: { tongue: Tongue }) {
  const way = bestWay(tongue, sampleOf(tongue));
  if (!way) return <>{t("voice.now.none")}</>;
  if (way.source === "robot") {
    return (
      <>
        <strong>{t("voice.now.robot")}</strong>
        <small>{t("voice.robotNote")}</small>
      </>
    );
  }
  const { pack } = way;
  const name = <Name>{pack?.name ?? voiceFor(tongue)?.name ?? ""}</Name>;
  const script = scriptOf(tongue);
  const count = script.filter(({ phrase }) => pack?.clips[phrase]).length;
  const terms = [pack?.credit, pack?.licence].filter(Boolean).join(" · ");
  return (
    <>
      <strong>{rich(`voice.now.${way.source}`, { name })}</strong>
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
