import { t } from "../i18n";
import type { View } from "../protocol";
import { Glyph } from "../thai/glyph";

export function Called({ view }: { view: View }) {
  const title = t("game.called", { count: view.called.length });
  return (
    <section class="called">
      <h2>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <ol reversed tabIndex={0} aria-label={title}>
        {[...view.called].reverse().map((symbol) => (
          <li key={symbol}>
            <Glyph symbol={symbol} />
          </li>
        ))}
      </ol>
    </section>
  );
}
