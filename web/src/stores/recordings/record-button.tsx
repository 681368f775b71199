import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { lazy } from "../../ui/lazy";
import type { StudioProps } from "./studio";

const Studio = lazy(() => import("./studio"));

type Props = Omit<StudioProps, "onClose"> & { look?: "quiet"; children: ComponentChildren };

export function RecordButton({ language, lines, look, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  if (!lines.length) return null;
  return (
    <>
      <Button icon="mic" look={look} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && <Studio language={language} lines={lines} onClose={() => setOpen(false)} />}
    </>
  );
}
