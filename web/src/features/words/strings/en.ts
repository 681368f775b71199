export default {
  "words.title": "Your own words",
  "words.paste": "Paste or type your words",
  "words.help":
    "One word on each line. After a comma, you can add its meaning, then how to say it.",
  "words.example": "แมว, cat\nน้ำ, water, น้าม",
  "words.file": "Choose a file",
  "words.formats": "Excel, CSV or text",
  "words.reading": "Reading…",
  "words.count": "{count} words",
  "words.count.one": "1 word",
  "words.preview": "Preview",
  "words.empty": "Your words will show here, to check before you play.",
  "words.word": "Word",
  "words.meaning": "Meaning",
  "words.spoken": "Said as",
  "words.use": "Use these words",
  "words.retry": "Try again",
  "words.error.offline": "Reading a list needs the network, and the server can't be reached.",
  "words.error.failed": "The server could not read the list.",
  "words.error.unreadable_file": "The file could not be opened. Choose it again.",
  "words.error.busy": "The server is busy reading other lists.",
  "words.error.too_large": "The list is larger than 1 MB. Save only the words, as CSV or xlsx.",
  "words.error.too_many_words":
    "The list has more than {limit} words. Split it into shorter lists.",
  "words.error.no_words": "The list has no words. Write one word on each line.",
  "words.error.wrong_format":
    "This is not a CSV, TSV, text or xlsx file, or it has a password. Save it as one of those, or paste the words.",
  "words.error.unknown_encoding":
    "Line {line}: the text's encoding is unknown or mixed. Save the file as UTF-8 or xlsx.",
  "words.error.garbled":
    "Line {line}: “{value}” lost its letters to a wrong encoding. Save the original again as UTF-8 or xlsx.",
  "words.error.bad_quotes":
    "Line {line}: a quotation mark is not closed at the end of its cell. Close it or remove it.",
  "words.error.bad_workbook":
    "The workbook is damaged. Open it and save it again, or paste the words.",
  "words.error.workbook_too_large":
    "The workbook unpacks to far more than a word list needs. Copy the words into a new workbook, or paste them.",
  "words.error.several_sheets":
    "More than one sheet could be the list: {value}. Keep one sheet, or paste its words.",
  "words.error.not_text":
    "Line {line}: “{value}” is a spreadsheet's date, error or formula. Format the cell as text and type it again.",
  "words.error.title_or_word":
    "Line {line}: “{value}” could be a heading or a word. Put a header, such as “word” or “word, meaning”, right above the first word.",
  "words.error.unclear_columns":
    "Line {line}: it is unclear what each column of “{value}” holds. Add a header, such as “word, meaning, spoken”, or write one word on each line.",
  "words.error.no_word_column":
    "Line {line}: the header “{value}” has no column of words. Name that column “word”.",
  "words.error.repeated_column":
    "Line {line}: the header has more than one “{value}” column. Keep one, or rename the other.",
  "words.error.extra_cell":
    "Line {line}: “{value}” is in a column with no header. Name the column, or put quotation marks around text that holds a separator.",
  "words.error.mixed_separators":
    "Line {line}: “{value}” is separated differently from the other lines. Use one separator throughout.",
  "words.error.missing_word":
    "Line {line}: “{value}” has no word. Add the word, or delete the line.",
  "words.error.too_long": "Line {line}: “{value}” is longer than {limit} characters. Shorten it.",
  "words.error.bad_marks":
    "Line {line}: “{value}” has a mark with no letter, or too many marks on one. Type it again.",
  "words.error.conflict":
    "Line {line}: “{value}” is also on line {first}, with another meaning or spoken form. Merge the two lines.",
};
