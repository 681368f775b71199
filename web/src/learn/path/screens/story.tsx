import { useMemo } from "preact/hooks";
import type { TextPiece } from "../../../base/protocol";
import { Picture } from "../../../content/picture";
import { TextView } from "../../read/text-view";
import { pathWord } from "../drills";
import { t } from "../strings";
import type { Story } from "../texts";
import { storyName } from "./labels";

function pieceOf(text: string): TextPiece {
  const { cue, reading } = pathWord(text) ?? {};
  return { text, kind: "word", cue, reading };
}

/** In the reader, with words that were read when the page was built. */
export default function StoryCard({ story }: { story: Story }) {
  const lines = useMemo(() => story.sentences.map((one) => one.split(" ").map(pieceOf)), [story]);
  return (
    <section class="path-story" data-testid="introduction">
      <h2>
        <Picture image={story.image} /> {storyName(story)}
      </h2>
      <p class="muted">{t("path.story.how")}</p>
      <TextView lines={lines} hidesHelp />
    </section>
  );
}
