import type { ViewProps } from "../../../client/view";
import { noteOf } from "../../../stores/book/rooms";
import { classes } from "../../../stores/book/store";
import LevelsButton from "./dialog";

export default function RoomLevels({ view }: ViewProps) {
  const group = classes.value.find(({ id }) => id === noteOf(view)?.classId);
  return view.you.standsInFor ? null : <LevelsButton view={view} group={group} />;
}
