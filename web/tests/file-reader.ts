/** Node has no FileReader. This one reads UTF-8; the browser tests cover byte order marks. */
class TextFileReader {
  result = "";
  onload = () => {};

  async readAsText(file: Blob) {
    this.result = await file.text();
    this.onload();
  }
}

Object.assign(globalThis, { FileReader: TextFileReader });
