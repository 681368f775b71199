/** A call before its reveal: what to do, the clock, and the answers as they come in. */
import { useRef } from "preact/hooks";
import type { Cue, View } from "../../../base/protocol";
import type { ViewProps } from "../../../client/view";
import { Animal } from "../../../content/animal";
import { Meaning, meaningOf } from "../../../content/meaning";
import { Picture, pictureOf } from "../../../content/picture";
import { Roman } from "../../../content/reading/syllable";
import { Clock } from "../../../room/big-screen/clock";
import { Fit } from "../../../room/big-screen/fit";
import { audienceOf, Crowd, More } from "../../../room/big-screen/people";
import { rich, t as ts } from "../../../room/big-screen/strings";
import { needsClue } from "../../../sound/speech";
import { Icon } from "../../../ui/icon";
import { Name } from "../../../ui/text";
import { beginningOf } from "../beginning";
import { t } from "../strings";
import { isCalledAloud, nounOf } from "../task";
import { Ink } from "./ink";

const MOST_ANIMALS = 59;

export function Call({ view }: ViewProps) {
  if (view.phase !== "selecting") return <GetReady view={view} />;
  return (
    <div class="show-call">
      <h2 class="show-ribbon">{instructionOf(view)}</h2>
      <div class="show-question">
        <Question view={view} />
        <Clock view={view} />
      </div>
      <Answers key={view.turn} view={view} />
    </div>
  );
}

function GetReady({ view }: ViewProps) {
  const caller = view.settings.calling === "rotating" && view.players[view.callerId ?? ""];
  return (
    <div class="show-ready">
      <div>
        <h2 class="show-shout">{ts("show.ready")}</h2>
        <Clock view={view} />
      </div>
      {caller && (
        <p class="show-ribbon">{rich("game.turnOf", { name: <Name>{caller.name}</Name> })}</p>
      )}
      <Crowd players={audienceOf(view)} />
    </div>
  );
}

function instructionOf(view: View): string {
  const { cue } = view.you;
  if (cue?.written) return t(pictureOf(cue) ? "game.read.picture" : "game.read.meaning");
  return t(`game.${isCalledAloud(view) ? "listen" : "find"}.${nounOf(view)}`);
}

function Question({ view }: ViewProps) {
  const { cue } = view.you;
  if (cue?.written) {
    return (
      <div class="show-card show-written">
        <Ink symbol={cue.written} />
      </div>
    );
  }
  if (cue && !isCalledAloud(view)) return <Sight view={view} cue={cue} />;
  // The robot is hard to follow, and some sounds fit several words.
  const isRobot = cue && needsClue({ language: view.language, phrases: [cue] });
  const hasClue = cue && (isRobot || (cue.needsMeaning && cue.meaning));
  return (
    <>
      <div class="show-gong" aria-hidden="true">
        <i />
        <i />
        <Icon name="speaker" />
      </div>
      {hasClue ? (
        <Sight view={view} cue={cue} withSound={isRobot} />
      ) : (
        <Fit class="show-cue">
          <p class="show-shout">{ts("show.listen")}</p>
        </Fit>
      )}
    </>
  );
}

function Sight({ view, cue, withSound }: ViewProps & { cue: Cue; withSound?: boolean }) {
  // In Thai, a letter's meaning is its own key word, which spells the answer out.
  const isGiveaway = cue.image && view.deck === "letters" && /\p{sc=Thai}/u.test(meaningOf(cue));
  return (
    <Fit class="show-card show-sight">
      <Picture image={pictureOf(cue)} />
      <p>
        {withSound && cue.roman && <Roman>{cue.roman}</Roman>}
        <span class={isGiveaway ? "unseen" : undefined}>
          <Meaning of={cue} />
        </span>
        {withSound && cue.length && (
          <small>{t(cue.length === "long" ? "letter.long" : "letter.short")}</small>
        )}
        {withSound && !cue.roman && !cue.meaning && (
          <>
            <small>{t("game.beginsWith")}</small>
            <Name lang={view.language}>{beginningOf(cue, view.glossary)}</Name>
          </>
        )}
      </p>
    </Fit>
  );
}

/** Animals hop in as their players answer. Nobody is shown to be late. */
function Answers({ view }: ViewProps) {
  const { answered, answeredBy = [] } = view.you;
  const arrivals = useRef(new Set<string>()).current;
  for (const id of answeredBy) arrivals.add(id);
  if (!answered?.[1]) return null;
  const [count, total] = answered;
  return (
    <div class="show-answers show-card" style={{ "--share": count / total }}>
      <p>{t("game.answered", { count, total })}</p>
      <Fit>
        <ul aria-hidden="true">
          <More count={arrivals.size - MOST_ANIMALS} />
          {[...arrivals].slice(-MOST_ANIMALS).map((id) => (
            <li key={id}>
              <Animal of={view.players[id]} />
            </li>
          ))}
        </ul>
      </Fit>
    </div>
  );
}
