export default { "reveal.howToRead": "How to read it" };
