/** The pieces of a syllable's explanation. */
import type { SyllableView } from "../../base/protocol";
import { letterOf } from "../letters";
import { causeOf, partsOf } from "./explain";
import { rich, t } from "./strings";
import { ToneCurve } from "./tone-curve";
import "./reading.css";

type Props = { syllable: SyllableView };

export function Roman({ children }: { children: string }) {
  return (
    <span class="roman" lang="th-Latn" translate={false}>
      {children}
    </span>
  );
}

/** ก + ◌า + ◌้ → ก้า. The parts slide together; give it a `key` to see that again. */
export function Joining({ syllable }: Props) {
  const parts = partsOf(syllable);
  return (
    <span class="joining" lang="th" translate={false} style={{ "--parts": parts.length }}>
      {parts.map(({ role, symbol }, at) => (
        <span key={role} class="part" style={{ "--at": at }}>
          {at > 0 && <span class="sign">+</span>}
          <span data-role={role}>{symbol.replace("-", "◌")}</span>
        </span>
      ))}
      <span class="part" style={{ "--at": parts.length }}>
        <span class="sign">→</span>
        <b>{syllable.said ?? syllable.text}</b>
      </span>
    </span>
  );
}

/** The tone's curve, and why it is that tone. */
export function Reason({ syllable, showsSaid }: Props & { showsSaid?: boolean }) {
  return (
    <span class="reason" data-tone={syllable.tone}>
      <ToneCurve tone={syllable.tone} isNamed />
      <span>
        {showsSaid && syllable.said && [<SaidAs key="said" syllable={syllable} />, ": "]}
        {causeOf(syllable)} <b>→ {t(`reading.tone.${syllable.tone}`)}</b>
      </span>
    </span>
  );
}

/** For a letter that ends a syllable with another sound than it begins one, as in บาท and อาหาร. */
export function FinalSound({ syllable: { final, roman } }: Props) {
  const sound = roman.match(/[kptn]$/)?.[0];
  if (!final || !sound || letterOf(final)?.ipa === sound) return null;
  const letter = (
    <b lang="th" translate={false}>
      {final}
    </b>
  );
  return <span>{rich("reading.final", { letter, sound: <Roman>{sound}</Roman> })}</span>;
}

/** For a syllable that isn't said as it is written. Its parts and reason are the respelling's. */
export function SaidAs({ syllable: { said } }: Props) {
  if (!said) return null;
  const respelled = (
    <span lang="th" translate={false}>
      {said}
    </span>
  );
  return <small class="said-as">{rich("reading.said", { said: respelled })}</small>;
}
