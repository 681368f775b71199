export default {
  "howTo.thai":
    "Each call is a letter or a word. You hear it, or in some lessons see a picture or read it.\nFind it on your board and tap it, or “Not on my board”. Take your time: speed earns nothing.\nThe caller reveals it, and a right answer becomes a mark.\nMissed one? Tap it between calls.\nA full row, column or diagonal wins.",
  "howTo.loto":
    "The caller draws numbers from 1 to 90.\nTap a drawn number on your card to cross it. Tap again to uncross.\nA row that lacks one number is waiting: “Chờ”.\nAll five numbers in a row win: “Kinh!”",
  "howTo.keys":
    "Keyboard: arrows move on a board and Enter chooses. R replays, N calls or reveals, C checks a paper board, X is “not on my board”. In Lô tô, Z undoes and Y redoes.",
};
