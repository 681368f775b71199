/** A host's own verses. They stay on her device as she typed them, and go to each room of hers. */
import { computed } from "@preact/signals";
import { remembered } from "../../base/storage";
import { send } from "../../client/session";
import { readVerses } from "./read";

export const typedVerses = remembered("ownVerses", "");

export const ownVerses = computed(() => readVerses(typedVerses.value).verses);

export const bringVerses = () => send("room:verses", { verses: ownVerses.value }, "verses");
