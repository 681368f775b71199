export default {
  "host.share": "Share over the internet",
  "host.shared": "Shared over the internet",
  "host.share.off":
    "Friends far away? Get a link that anyone can open, through Cloudflare. It needs no account.",
  "host.share.starting": "Getting an address…",
  "host.share.on":
    "This link works from anywhere while this computer is on. It can take a minute to start working, and is new each time.",
  "host.share.failing":
    "Cloudflare can't be reached. Check the internet connection, or try another network. Still trying…",
  "host.share.missing":
    "Sharing needs cloudflared, a free program. {download}, install it, then start Thai Bingo again.",
  "host.download": "Download it ({kind})",
  "host.address": "Public address",
  "host.stop": "Stop sharing",
  "host.stopAbout": "Everyone who came by this link is cut off, and it will never work again.",
  "host.wrongNetwork": "Phones can't open the link?",
  "host.network": "The network that the phones are on",
  "host.quit": "Quit Thai Bingo",
  "host.quitAbout": "Nobody can play until you start it again. Games are saved.",
  "host.hasQuit": "Thai Bingo has quit",
  "host.hasQuitAbout": "You can close this tab. To play again, double-click the program.",
};
