// What is wrong with the big screen's layout, once everything has flown in.
async () => {
  await document.fonts.ready;
  for (let frames = 2; frames > 0; frames--) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) animation.cancel();
  const SLACK = 2;
  const SMALLEST = innerHeight / 72;
  const faults = [];
  const boxOf = (element) => element.getBoundingClientRect();
  const isWithin = (inner, outer) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK;

  const shown = ".name, .glyph, .animal, .drawing, .qr, .show-ball, .show-ink, td, h1, h2, button";
  for (const element of document.querySelectorAll(`.show :is(${shown}, .show-ribbon)`)) {
    if (element.closest(".unseen")) continue;
    // A line of text is taller than its letters, so the block that holds it is what must fit.
    let block = element;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    const [box, name] = [
      boxOf(block),
      `${element.textContent} in ${block.className || block.tagName} of ${element.closest("[class*=show-]").className}`,
    ];
    const frames = [
      element.closest(".fit"),
      element.closest(".show > *"),
      element.closest(".show"),
    ];
    if (!frames.every((frame) => !frame || isWithin(box, boxOf(frame))))
      faults.push(`spills: ${name}`);
    const { left, right } = boxOf(element);
    if (left < box.left - SLACK || right > box.right + SLACK) faults.push(`too wide: ${name}`);
    const join = document.querySelector(".show-join");
    const corner = join && boxOf(join);
    const isUnderCorner =
      corner && box.right > corner.left && box.left < corner.right && box.top < corner.bottom;
    if (isUnderCorner && !element.closest(".show-join, footer")) faults.push(`covered: ${name}`);
    const isName = element.matches(".name") && !element.closest(".show-board");
    if (isName && Number.parseFloat(getComputedStyle(element).fontSize) < SMALLEST)
      faults.push(`${getComputedStyle(element).fontSize} is too small: ${name}`);
  }
  return faults.slice(0, 4);
};
