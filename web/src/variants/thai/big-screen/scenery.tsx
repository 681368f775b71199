/** A temple fair: bunting overhead, and roofs and chedis on the skyline. */
const FLAG_COLOURS = ["#ffc94a", "#e8543c", "#fffaf0", "#f58fb5", "#ff9b3d"];
const SWAGS = 4;
const FLAGS_A_SWAG = 9;
const SWAG = 1600 / SWAGS;
const SAG = 46;

const CHEDI = "h14v-14h10v-12h8q2-44 26-52v-10h6l8-84 8 84h6v10q24 8 26 52h8v12h10v14h14";
const HALL =
  "h14v-34h-16l-6-16 12 8q26-10 38-34l-8-18 14 12h14l12-22-8-20 16 14h60l16-14-8 20 12 22h14l14-12-8 18q12 24 38 34l12-8-6 16h-16v34h14";
const TREES = "q-6-36 26-34q14-34 46-12q34-2 26 46";
const SKYLINE = `M0 900v-30h10${CHEDI}${TREES}h20${HALL}h60${TREES}h170${CHEDI}h110${TREES}h10${HALL}h20${CHEDI}H1600v30z`;

export function Scenery() {
  const flags = Array.from({ length: SWAGS * FLAGS_A_SWAG }, (_, at) => {
    const along = ((at % FLAGS_A_SWAG) + 0.5) / FLAGS_A_SWAG;
    const [x, y] = [((at + 0.5) * SWAG) / FLAGS_A_SWAG, 4 * SAG * along * (1 - along)];
    const tilt = (Math.atan((4 * SAG * (1 - 2 * along)) / SWAG) * 180) / Math.PI;
    return { place: `translate(${x} ${y}) rotate(${tilt})`, fill: FLAG_COLOURS[at % 5] };
  });
  return (
    <div class="show-scenery" aria-hidden="true">
      <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <path class="show-skyline" d={SKYLINE} />
      </svg>
      <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
        <path class="show-string" d={`M0 0${`q${SWAG / 2} ${2 * SAG} ${SWAG} 0`.repeat(SWAGS)}`} />
        {flags.map(({ place, fill }) => (
          <path key={place} transform={place} fill={fill} d="M-17 0h34L0 38z" />
        ))}
      </svg>
    </div>
  );
}
