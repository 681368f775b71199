export default {
  "meet.words": "Meet the words",
  "meet.letters": "Meet the letters",
  "meet.previous": "Previous",
  "meet.next": "Next",
  "meet.done": "Done",
};
