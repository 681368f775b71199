import type { VerseView } from "../../../base/protocol";
import type { ViewProps } from "../../../client/view";
import { Fit } from "../../../room/big-screen/fit";
import { lineReached } from "../verses/recital";

/** A line appears as it is sung. One who sings from this very screen can read ahead. */
export function Verse({ view, verse }: ViewProps & { verse: VerseView }) {
  const reached = lineReached(view);
  const prompts = Boolean(verse.singerId) && verse.singerId === view.you.id;
  return (
    <div class="show-verse">
      <span class="show-ball" aria-hidden="true">
        <span>?</span>
      </span>
      <Fit>
        <ol lang="vi" translate={false} data-prompts={prompts}>
          {verse.lines.map((line, at) => (
            <li key={at} class={at > reached ? "coming" : at === reached ? "reached" : undefined}>
              {at < verse.lines.length - 1 ? line : <Rhyming line={line} />}
            </li>
          ))}
        </ol>
      </Fit>
    </div>
  );
}

/** The last word is the room's clue. */
function Rhyming({ line }: { line: string }) {
  const cut = line.lastIndexOf(" ") + 1;
  return (
    <>
      {line.slice(0, cut)}
      <b>{line.slice(cut)}</b>
    </>
  );
}
