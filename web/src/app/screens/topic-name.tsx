import { type Key, t } from "../../room/settings/strings";

/** Apart, since its strings are not in the first load. */
export default function TopicName({ topic }: { topic: string }) {
  return <>{t(`lesson.topic.${topic}` as Key)}</>;
}
