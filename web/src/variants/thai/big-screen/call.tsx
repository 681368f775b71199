/** A call before its reveal: what to do, the clock, and the answers as they come in. */
import { useRef } from "preact/hooks";
import type { View } from "../../../base/protocol";
import type { ViewProps } from "../../../client/view";
import { Animal } from "../../../content/animal";
import { type Clue, shownCall } from "../../../content/clue";
import { Meaning } from "../../../content/meaning";
import { Picture, pictureOf } from "../../../content/picture";
import { Roman } from "../../../content/reading/syllable";
import { Clock } from "../../../room/big-screen/clock";
import { Fit } from "../../../room/big-screen/fit";
import { audienceOf, Crowd, More } from "../../../room/big-screen/people";
import { rich, t as ts } from "../../../room/big-screen/strings";
import { Icon } from "../../../ui/icon";
import { Name } from "../../../ui/text";
import { choicesOf, classClue, meaningOfCall } from "../clues";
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
  if (cue && !isCalledAloud(view))
    return <Sight view={view} clue={shownCall(cue, choicesOf(view))} />;
  const clue = cue && (view.clueShown ? classClue(view, cue) : meaningOfCall(view, cue));
  return (
    <>
      <div class="show-gong" aria-hidden="true">
        <i />
        <i />
        <Icon name="speaker" />
      </div>
      {clue ? (
        <Sight view={view} clue={clue} />
      ) : (
        <Fit class="show-cue">
          <p class="show-shout">{ts("show.listen")}</p>
        </Fit>
      )}
    </>
  );
}

function Sight({ view, clue }: ViewProps & { clue: Clue }) {
  const { picture, roman, meant, length, hidesTone, beginning } = clue;
  return (
    <Fit class="show-card show-sight">
      <Picture image={picture} />
      <p>
        {roman && <Roman>{roman}</Roman>}
        <Meaning of={meant} />
        {length && <small>{t(`letter.${length}`)}</small>}
        {hidesTone && !meant && <small>{t("clue.whichTone")}</small>}
        {beginning && (
          <>
            <small>{t("clue.beginsWith")}</small>
            <Name lang={view.language}>{beginning}</Name>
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
