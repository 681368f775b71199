import type { Report } from "../../base/protocol";
import { tallyOf } from "./marks";
import type { NewResult, Tally } from "./records";

/** A room's report as the book takes it, without anybody who was never asked. */
export const playersIn = ({ players, symbols }: Report): NewResult["players"] =>
  players
    .filter(({ asked }) => asked)
    .map(({ playerId, name, scores, mistakes = [], laterIds }) => ({
      key: playerId,
      laterKeys: laterIds,
      name,
      tallies: symbols.flatMap(({ symbol }, index): [string, Tally][] =>
        scores[index] ? [[symbol, tallyOf(scores[index])]] : [],
      ),
      mistakes,
    }));
