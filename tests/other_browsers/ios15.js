// Built-ins that iOS 15 lacks. The lint reads our own code; this also holds the libraries to them.
for (const [owner, names] of [
  [window, "CompressionStream DecompressionStream OffscreenCanvas requestIdleCallback Iterator"],
  [AbortSignal, "timeout any"],
  [Array, "fromAsync"],
  [Array.prototype, "toReversed toSorted toSpliced with"],
  [CanvasRenderingContext2D.prototype, "roundRect"],
  [Element.prototype, "checkVisibility requestFullscreen"],
  [HTMLElement.prototype, "inert popover showPopover"],
  [HTMLFormElement.prototype, "requestSubmit"],
  [Map, "groupBy"],
  [Navigator.prototype, "audioSession userActivation wakeLock"],
  [Object, "groupBy"],
  [Promise, "try withResolvers"],
  [Set.prototype, "difference intersection isSubsetOf union"],
  [URL, "canParse parse"],
])
  for (const name of names.split(" ")) delete owner[name];
