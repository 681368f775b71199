import type { ShowParts } from "../../../room/big-screen/parts";
import { ClueButton } from "../clue-button";
import { useSpellingAtReveal } from "../explanation";
import { Call } from "./call";
import { Reveal } from "./reveal";
import { Scenery } from "./scenery";
import { Called, OneAway, OneBoard, Practise, WinningBoards } from "./sides";
import "./big-screen.css";
import "./call.css";
import "./reveal.css";
import "./sides.css";

export default {
  Scenery,
  Call,
  Reveal,
  Called,
  Proof: WinningBoards,
  Sheet: OneBoard,
  Practise,
  Aside: OneAway,
  Tools: ClueButton,
  Background(props) {
    useSpellingAtReveal(props);
    return null;
  },
} satisfies ShowParts;
