import { profile, profiles } from "../../../stores/progress/profiles";
import { nameOf } from "../../../stores/progress/who";
import { Name } from "../../../ui/text";

/** A screen's heading. Where several share the device, it says who is learning. */
export function Title({ text }: { text: string }) {
  return (
    <h1 class="path-title">
      {text}
      {profiles.value.length > 1 && (
        <small>
          <Name>{nameOf(profile.value)}</Name>
        </small>
      )}
    </h1>
  );
}
