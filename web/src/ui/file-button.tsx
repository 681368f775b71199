import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button";

type Props = ComponentProps<typeof Button> & {
  accept: string;
  /** Opens that camera, where there is one. */
  capture?: "environment";
  multiple?: boolean;
  onFile(file: File, ...more: File[]): void;
};

export function FileButton({ accept, capture, multiple, onFile, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()} {...button} />
      <input
        ref={input}
        type="file"
        {...{ accept, capture, multiple }}
        hidden
        onChange={({ currentTarget }) => {
          const [file, ...more] = currentTarget.files ?? [];
          if (file) onFile(file, ...more);
          // So that the same file can be chosen again once it is mended.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
