export default {
  "pictures.visitor":
    "Your pictures can't be sent through a shared link. Players see the meanings.",
  "pictures.full": "The server has no room for all your pictures. Players see the meanings.",
  "pictures.notStored":
    "This browser won't store the pictures. Free some space, and add them again.",
  "pictures.damaged": "Damaged pictures, left out: {count}",
  "pictures.notInLink":
    "A link can't carry your own pictures, so each word's meaning stands in for its picture.",
  "pictures.notInLink.listen":
    "Some of those words have no meaning, so the lesson is played by ear.",
  "pictures.inFile": "The file holds your pictures.",
};
