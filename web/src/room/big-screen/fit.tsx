import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fontsLoaded } from "../../content/fitted";

const SMALLEST = 0.1;
const HALVINGS = 6;

type Props = { class?: string; children: ComponentChildren };

/** A box, sized from outside, whose content shrinks until all of it shows. Size that in ems. */
export function Fit({ children, class: look = "" }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const fitted = useRef("");
  const fonts = fontsLoaded.value;
  useLayoutEffect(() => {
    const { textContent } = box.current as HTMLElement;
    const content = `${fonts} ${box.current?.querySelectorAll("*").length} ${textContent}`;
    if (box.current && content !== fitted.current) shrink(box.current);
    fitted.current = content;
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => box.current && shrink(box.current));
    observer.observe(box.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class={`fit ${look}`}>
      <div>{children}</div>
    </div>
  );
}

function shrink(box: HTMLElement): void {
  const content = box.firstElementChild as HTMLElement;
  // Offsets, because they leave out the transforms of whatever is still flying in.
  const fitsAt = (scale: number) => {
    content.style.fontSize = `${scale}em`;
    return content.offsetWidth <= box.clientWidth && content.offsetHeight <= box.clientHeight;
  };
  if (fitsAt(1)) return;
  let [good, bad] = [SMALLEST, 1];
  for (let left = HALVINGS; left > 0; left--) {
    const scale = (good + bad) / 2;
    if (fitsAt(scale)) good = scale;
    else bad = scale;
  }
  fitsAt(good);
}
