/** A symbol as it is drawn: ◌ stands where the consonant goes. CSS shrinks it by its width. */
export function Glyph({ symbol }: { symbol: string }) {
  const drawn = symbol.replace("-", "◌");
  return (
    <span
      class="glyph"
      lang="th"
      translate={false}
      data-width={drawn.replace(/\p{M}/gu, "").length}
    >
      {drawn}
    </span>
  );
}
