import { Name } from "../../ui/text";
import { t } from "./strings";
import { fieldsOf, type Word } from "./word-list";

export function Preview({ words }: { words: Word[] }) {
  const fields = fieldsOf(words);
  return (
    <section class="word-preview" tabIndex={0} aria-label={t("words.preview")}>
      <table>
        <thead>
          <tr>
            {fields.map((field) => (
              <th key={field} scope="col">
                {t(`words.${field}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {words.map((word) => (
            <tr key={word.word}>
              {fields.map((field) => (
                <td key={field}>{word[field] && <Name>{word[field]}</Name>}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
