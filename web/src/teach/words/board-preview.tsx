import type { DeckPreview } from "../../base/protocol";
import { DeckProvider } from "../../content/deck";
import { Glyph } from "../../content/glyph";
import { Icon } from "../../ui/icon";
import { measured } from "../../ui/measured";
import { t } from "./strings";

type Props = { deck: DeckPreview | null; size: number; count: number; hear(word: string): void };

/** A board that the list could deal. Each word speaks when it is tapped. */
export function BoardPreview({ deck, size, count, hear }: Props) {
  const free = size % 2 ? (size ** 2 - 1) / 2 : size ** 2;
  const cells = size ** 2 - (size % 2);
  const symbols = deck?.symbols ?? [];
  function cell(at: number) {
    const nth = at > free ? at - 1 : at;
    // Each repeat starts one further on, so that the same word doesn't fill a column.
    const word = symbols[(nth + Math.floor(nth / symbols.length)) % symbols.length]?.[0];
    if (at === free || !word)
      return (
        <span key={at} class="cell">
          {at === free && <Icon name="star" />}
        </span>
      );
    const tabIndex = nth < symbols.length ? 0 : -1;
    return (
      <button key={at} type="button" class="cell" tabIndex={tabIndex} onClick={() => hear(word)}>
        <Glyph symbol={word} />
      </button>
    );
  }
  const note = count < cells ? "repeats" : count > cells ? "some" : "all";
  return (
    <section ref={measured} class="word-board" aria-label={t("words.board")}>
      <div style={{ "--size": size }}>
        <DeckProvider deck={{ language: deck?.language ?? "th", glossary: symbols }}>
          {Array.from({ length: size ** 2 }, (_, at) => cell(at))}
        </DeckProvider>
      </div>
      <p class="muted">
        {count ? `${t(`words.board.${note}`)} ${t("words.board.hear")}` : t("words.empty")}
      </p>
    </section>
  );
}
