// WebKit on Linux plays through GStreamer, which can deadlock if a clip is stopped while it opens.
// Safari has another player. So here a change to the element waits until its clip has begun.
{
  const media = HTMLMediaElement.prototype;
  let queue = null;
  const patient = (change) =>
    function attempt(...parameters) {
      if (!queue) return change.apply(this, parameters);
      return new Promise((done) => queue.push(() => done(attempt.apply(this, parameters))));
    };
  const { play, load, removeAttribute } = media;
  const source = Object.getOwnPropertyDescriptor(media, "src");
  Object.defineProperty(media, "src", { ...source, set: patient(source.set) });
  media.load = patient(load);
  media.removeAttribute = patient(removeAttribute);
  media.play = patient(function () {
    queue = [];
    return play.call(this).finally(() => {
      const changes = queue;
      queue = null;
      for (const change of changes) change();
    });
  });
}
