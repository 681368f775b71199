import { useState } from "preact/hooks";
import "./confetti.css";

const PIECES = 48;

export function Confetti() {
  const [pieces] = useState(() =>
    Array.from({ length: PIECES }, () => ({
      left: `${Math.random() * 100}%`,
      animationDelay: `${Math.random() * 0.7}s`,
      animationDuration: `${1.6 + Math.random() * 1.2}s`,
    })),
  );
  return (
    <div class="confetti" aria-hidden="true">
      {pieces.map((style, index) => (
        <i key={index} data-colour={index % 8} style={style} />
      ))}
    </div>
  );
}
