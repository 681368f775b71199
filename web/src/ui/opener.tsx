import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button";

type Props = ComponentProps<typeof Button> & { opens(close: () => void): ComponentChildren };

/** A button and the dialog that it opens. */
export function Opener({ opens, ...button }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button} />
      {isOpen && opens(() => setOpen(false))}
    </>
  );
}
