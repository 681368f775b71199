/** How large boards can be in the space that they have. Lengths are in CSS pixels. */

export type Size = { width: number; height: number };

/** The least and the most that a board's width may be, as a multiple of its height. */
export type Shape = [narrowest: number, widest: number];

/** Where a player's name and button are, if boards have them. */
type Head = "none" | "above" | "beside";

/** The size of one board, without its head. */
export type Arrangement = Size & { head: Head };

export const GAP = 6;
export const HEAD = { above: 44, beside: 68 };

/** How much of the next board shows, where they scroll. */
const PEEK = 24;
const PHONE_WIDTH = 500;
/** Below this width, it is better to scroll. A shared tablet can't: all its players tap at once. */
const LEAST = { phone: 240, tablet: 180 };

/** Every board whole and as large as can be, or else one whole board at a time, in a column. */
export function arrange(space: Size, count: number, shape: Shape, hasHeads: boolean): Arrangement {
  const heads: Head[] = hasHeads ? ["above", "beside"] : ["none"];
  const options = (within: Size, columns: number, rows: number) =>
    heads.map((head) => ({ head, ...fit(within, columns, rows, shape, head) }));

  const whole = largest(
    Array.from({ length: count }, (_, at) =>
      options(space, at + 1, Math.ceil(count / (at + 1))),
    ).flat(),
  );
  const least = space.width < PHONE_WIDTH ? LEAST.phone : LEAST.tablet;
  if (count === 1 || whole.width >= least) return whole;
  return largest(options({ ...space, height: space.height - PEEK }, 1, 1));
}

function fit(space: Size, columns: number, rows: number, shape: Shape, head: Head): Size {
  const [narrowest, widest] = shape;
  const share = (length: number, parts: number) => (length - GAP * (parts - 1)) / parts;
  const across = share(space.width, columns) - (head === "beside" ? HEAD.beside : 0);
  const down = share(space.height, rows) - (head === "above" ? HEAD.above : 0);
  const whole = (length: number) => Math.max(0, Math.floor(length));
  return {
    width: whole(Math.min(across, down * widest)),
    height: whole(Math.min(down, across / narrowest)),
  };
}

/** A name reads better above its board, so it moves beside only for a clear gain. */
const worth = ({ width, height, head }: Arrangement) =>
  width * height * (head === "beside" ? 0.75 : 1);

const largest = (options: Arrangement[]) =>
  options.reduce((best, option) => (worth(option) > worth(best) ? option : best));
