const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const { style } = target as HTMLElement;
    for (const side of ["width", "height"] as const)
      style.setProperty(`--box-${side}`, contentRect[side] ? `${contentRect[side]}px` : "");
  }
});

/**
 * A `ref` that stands in for container units, which iOS 15 lacks. It keeps `--box-width` and
 * `--box-height` at the element's inner size, before each paint. The element's size must not
 * depend on its content: give it `contain: size`.
 */
export function measured(element: HTMLElement | null) {
  if (!element) return;
  observer.observe(element);
  return () => observer.unobserve(element);
}
