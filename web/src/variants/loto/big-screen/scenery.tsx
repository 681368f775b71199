/** A fairground at Tết: lanterns overhead, yellow mai and pink đào in flower, and the tents. */
const LANTERN_COLOURS = ["#ff5a3c", "#ffb52e", "#ff7fa8", "#ff5a3c", "#3fc3a0"];
const LANTERNS = 14;
const TENTS = [110, 385, 660, 935, 1210, 1485];

const BRANCH =
  "M-10 250Q70 220 110 150T230 70M60 205Q120 230 170 205M110 150Q90 100 110 55M160 95Q200 130 250 125M20 240Q50 300 30 350";
// x, y and scale.
const FLOWERS = [
  [232, 68, 1],
  [110, 55, 0.9],
  [170, 205, 1.1],
  [108, 150, 1.25],
  [252, 125, 0.8],
  [52, 212, 1],
  [165, 98, 0.75],
  [30, 350, 0.9],
  [40, 290, 0.65],
  [98, 102, 0.55],
  [122, 222, 0.55],
] as const;

function Lantern({ at }: { at: number }) {
  const drop = [22, 44, 8][at % 3] as number;
  return (
    <g transform={`translate(${((at + 0.5) * 1600) / LANTERNS} 0)`}>
      <g class="show-lantern" style={{ "--at": at }}>
        <path class="show-string" d={`M0 0v${drop}`} />
        <g transform={`translate(0 ${drop})`}>
          <circle cy="28" r="50" fill="url(#lantern-glow)" />
          <ellipse cy="28" rx="30" ry="24" fill={LANTERN_COLOURS[at % 5]} />
          <path
            d="M0 4a18 24 0 000 48 18 24 0 000-48a6 24 0 000 48 6 24 0 000-48"
            class="show-ribs"
          />
          <path d="M-11 0h22v7h-22zM-11 49h22v6h-22zM-1 55h2v6l4 16h-10l4-16z" fill="#ffd66b" />
        </g>
      </g>
    </g>
  );
}

function Branch({ petal, place }: { petal: string; place: string }) {
  return (
    <g transform={place}>
      <path class="show-branch" d={BRANCH} />
      {FLOWERS.map(([x, y, scale]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale}) rotate(${x * y})`}>
          {[0, 72, 144, 216, 288].map((turn) => (
            <ellipse
              key={turn}
              cy="-11"
              rx="8.5"
              ry="10"
              fill={petal}
              transform={`rotate(${turn})`}
            />
          ))}
          <circle r="4.5" fill="#e2571b" />
        </g>
      ))}
    </g>
  );
}

function Tent({ x }: { x: number }) {
  const stripe = (at: number) => {
    const [left, right] = [at * 30 - 105, at * 30 - 75];
    return `M0-150Q${left / 2}-95 ${left}-75v75h30v-75Q${right / 2}-95 0-150z`;
  };
  return (
    <g class="show-tent" transform={`translate(${x} 900)`}>
      <path d={[1, 3, 5].map(stripe).join("")} fill="#ffe9b3" />
      <path d={[0, 2, 4, 6].map(stripe).join("")} fill="#ff5a3c" />
      <path
        d={`M-105-77${"a15 15 0 0030 0".repeat(7)}zM-1-150v-34l30 10-28 10v14z`}
        fill="#ffd23e"
      />
    </g>
  );
}

export function Scenery() {
  return (
    <div class="show-scenery" aria-hidden="true">
      <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        {TENTS.map((x) => (
          <Tent key={x} x={x} />
        ))}
      </svg>
      <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMin meet" aria-hidden="true">
        <radialGradient id="lantern-glow">
          <stop offset="0.4" stop-color="#ffd66b" stop-opacity="0.5" />
          <stop offset="1" stop-color="#ffd66b" stop-opacity="0" />
        </radialGradient>
        <Branch petal="#ffd23e" place="translate(0 70) scale(0.85)" />
        <Branch petal="#ffb3cb" place="translate(1600 90) scale(-0.85 0.85)" />
        {Array.from({ length: LANTERNS }, (_, at) => (
          <Lantern key={at} at={at} />
        ))}
      </svg>
    </div>
  );
}
