import { useEffect } from "preact/hooks";

/** A key presses the button that names it in `aria-keyshortcuts`, in any keyboard layout. */
export function useShortcuts(): void {
  useEffect(() => {
    function press(event: KeyboardEvent) {
      const isTyping = (event.target as Element).closest("input[type=text], textarea");
      const key = event.code.match(/^Key(.)$/)?.[1];
      if (!key || isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat)
        return;
      if (document.querySelector("dialog[open]")) return;
      const selector = key === "R" ? "[data-testid=replay]" : `[aria-keyshortcuts=${key}]`;
      const button = document.querySelector<HTMLElement>(selector);
      // Or the letter would be typed into the dialog that it opens.
      if (button) event.preventDefault();
      button?.click();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
