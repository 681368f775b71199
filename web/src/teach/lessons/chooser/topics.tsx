import { Picture } from "../../../content/picture";
import type { Chosen } from "../../../room/settings/chosen";
import { Choice } from "../../../ui/fields";
import type { PanelProps } from "./panel";
import { t } from "./strings";

type Topic = Exclude<Chosen["topic"], "none">;

export const TOPIC_PICTURES: Record<Topic, string> = {
  animals: "cat-face",
  food: "steaming-bowl",
  colours: "paintbrush",
  family: "mother",
  body: "hand-with-fingers-splayed",
  school: "backpack",
  numbers: "number-3",
  verbs: "person-running",
};

export function TopicsPanel({ settings, onEdit }: PanelProps) {
  return (
    <div class="topics">
      <Choice
        legend={t("lesson.kind.topic")}
        hideLegend
        value={settings.topic}
        options={(Object.keys(TOPIC_PICTURES) as Topic[]).map((topic) => [
          topic,
          <>
            <Picture image={TOPIC_PICTURES[topic]} />
            {t(`lesson.topic.${topic}`)}
          </>,
        ])}
        onChange={(topic) => onEdit("topic", { topic })}
      />
    </div>
  );
}
