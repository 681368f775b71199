import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ViewProps } from "../../client/view";
import { useSkin } from "../skin";
import { arrange, GAP, HEAD, type Size } from "./arrange";

type Props = ViewProps & {
  count: number;
  hasHeads?: boolean;
  /** Each a `.seat`. */
  children: ComponentChildren;
};

/** Sizes boards to the space that the layout gives it. Nothing inside it can change that space. */
export function BoardSpace({ view, count, hasHeads = false, children }: Props) {
  const [element, space] = useSize();
  const shape = useSkin().boardShape(view);
  const { width, height, head } = arrange(space, Math.max(1, count), shape, hasHeads);
  const px = (length: number) => `${length}px`;
  const style = {
    "--box-width": px(width),
    "--board-height": px(height),
    "--head": px(head === "none" ? 0 : HEAD[head]),
    gap: px(GAP),
  };
  return (
    <div ref={element} class="boards" data-head={head}>
      <div style={style}>{children}</div>
    </div>
  );
}

function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = element.current as HTMLDivElement;
    // With its scroll bar, which the arrangement itself may bring or take away.
    const measure = () => {
      const { width, height } = box.getBoundingClientRect();
      setSize({ width, height });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}
