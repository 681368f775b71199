export default {
  "offline.keep": "Keep offline ({size} MB)",
  "offline.keeping": "Downloading… {percent}%",
  "offline.starting": "Checking that it starts…",
  "offline.ready": "Ready to play offline",
  "offline.insecure":
    "Browsers keep a site offline only over HTTPS or on localhost, and this page is on plain HTTP.",
  "offline.unsupported": "This browser, or its private mode, can't keep a site offline.",
  "offline.noEngine":
    "The path and the chart work offline, but this browser can't run games without a server. Try updating it.",
  "offline.noRoom": "There is no room left on this device. Free some, and try again.",
  "offline.interrupted": "The download was interrupted. Try again.",
  "offline.needsNetwork": "Online rooms need the network, and the server can't be reached.",
  "offline.noServer":
    "Online rooms need the network and a server. This site has only the games for one screen.",
  "offline.goOnline": "Go to the online game",
  "offline.firstGame": "The first game downloads {size} MB, and then works offline.",
};
