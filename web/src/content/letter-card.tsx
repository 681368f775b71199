import { About, type AboutProps } from "./about";
import { Glyph } from "./glyph";

export function LetterCard(props: AboutProps) {
  return (
    <>
      <span key={props.symbol} class="face shown">
        <Glyph symbol={props.symbol} />
      </span>
      <p>
        <About {...props} />
      </p>
    </>
  );
}
