let context: AudioContext | undefined;

/** The page's one context, or null where there is none. Any tap wakes it. */
export function audioContext(): AudioContext | null {
  if (!window.AudioContext) return null;
  context ??= new AudioContext();
  // Safari calls it "interrupted" after a phone call.
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}
