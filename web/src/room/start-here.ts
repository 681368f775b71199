import { isStatic } from "../base/edition";
import type { BotPayload, PaperView, SettingsChoice } from "../base/protocol";
import { route } from "../base/router";
import { t } from "../base/strings";
import { enter, send } from "../client/session";
import { keep, runsHere } from "../stores/offline/keeping";

/** Makes a room for this screen and starts its game. It runs on the device if it can. */
export async function startSameScreen(
  [name = "", ...companions]: string[],
  chosen: SettingsChoice,
  bots: BotPayload[],
  { paper, isEasier }: { paper?: PaperView; isEasier?: boolean } = {},
) {
  const settings = { ...chosen, sameScreen: true };
  const from = route.value;
  const isReady = await runsHere();
  if (isStatic && !isReady) await keep();
  if (route.value !== from) return null;
  const onDevice = isStatic || isReady;
  const failure = await enter("room:create", { name, companions, settings }, onDevice);
  if (failure) return failure;
  bots.forEach((bot, index) => {
    send("bot:add", { ...bot, name: bot.name?.trim() || undefined }, `bot ${index}`);
  });
  if (paper) send("paper:add", paper);
  if (isEasier) send("room:easier", { names: [name] });
  send("game:start", {});
  return null;
}

export const startAlone = (settings: SettingsChoice, paper?: PaperView) =>
  startSameScreen([t("setup.me")], settings, [], { paper });
