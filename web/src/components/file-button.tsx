import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button";

type Props = { accept: string; onFile(file: File): void; children: ComponentChildren };

export function FileButton({ accept, onFile, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // So that the same file can be chosen again once it is mended.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
