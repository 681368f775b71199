// A seeded Math.random. Each load has a sequence of its own, or a page that forgot its questions
// would deal the same ones again and seem to have kept them.
{
  const isServed = location.protocol.startsWith("http");
  const loads = isServed ? Number(/loads=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1 : 0;
  // biome-ignore lint/suspicious/noDocumentCookie: the tests inspect and break the other stores.
  if (isServed) document.cookie = `loads=${loads}; path=/`;
  const modulus = 2 ** 31 - 1;
  let state = 1 + ((window.randomSeed + loads * 123_456_789) % (modulus - 1));
  Math.random = () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}
