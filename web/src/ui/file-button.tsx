import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button";

type Props = ComponentProps<typeof Button> & { accept: string; onFile(file: File): void };

export function FileButton({ accept, onFile, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()} {...button} />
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
