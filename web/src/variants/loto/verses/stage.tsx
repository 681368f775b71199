/** A verse on a player's own screen. */
import type { VerseView } from "../../../base/protocol";
import type { ViewProps } from "../../../client/view";
import { lineReached } from "./recital";

type Props = ViewProps & { verse: VerseView };

export function VerseLine({ view, verse }: Props) {
  return (
    <strong class="verse-line" lang="vi" translate={false}>
      {verse.lines[lineReached(view)]}
    </strong>
  );
}

/** The singer sees all of it, and which line the big screen has reached. */
export function Prompter({ view, verse: { lines } }: Props) {
  const reached = lineReached(view);
  return (
    <ol class="prompter" lang="vi" translate={false} data-long={lines.length > 3}>
      {lines.map((line, at) => (
        <li key={at} class={at === reached ? "reached" : undefined}>
          {line}
        </li>
      ))}
    </ol>
  );
}
