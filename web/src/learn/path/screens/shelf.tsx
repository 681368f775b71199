import { Picture } from "../../../content/picture";
import { hasPassed } from "../../../stores/progress/learner";
import { learner } from "../../../stores/progress/store";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import { openStudy } from "../start";
import { t } from "../strings";
import { isOpenTo, STORIES } from "../texts";
import { storyName } from "./labels";

/** The stories. Each opens with the lesson that makes all of it readable. */
export function Shelf() {
  const me = learner.value;
  return (
    <section class="path-shelf">
      <h2>{t("path.stories")}</h2>
      <div>
        {STORIES.map((story) => (
          <Button
            key={story.id}
            disabled={!isOpenTo(me, story)}
            onClick={() => openStudy("story", { lesson: story.id })}
          >
            <Picture image={story.image} />
            {storyName(story)}
            {hasPassed(me, story.id) && (
              <small>
                <Icon name="check" /> {t("path.map.storyRead")}
              </small>
            )}
            {!isOpenTo(me, story) && (
              <small>{t("path.map.after", { number: story.after.index + 1 })}</small>
            )}
          </Button>
        ))}
      </div>
    </section>
  );
}
