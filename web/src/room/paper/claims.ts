import type { View } from "../../base/protocol";

/** The claims from the latest hidden call that have not won. */
export const openClaims = ({ claims, winners }: View) =>
  claims.filter(({ number }) => !winners.some(({ paper }) => paper === number));

/** While a call is hidden, a claim waits for it. */
export const holdsClaims = ({ phase }: View) => phase === "selecting" || phase === "singing";
