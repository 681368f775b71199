export default {
  "inApp.title": "Nothing happened?",
  "inApp.someApp": "another app",
  "inApp.why": "This page is open inside {app}, which may not save files or print.",
  "inApp.open": "Open in my browser",
  "inApp.how":
    "Tap the three dots in the corner, then “Open in browser”. Or copy this link into Safari or Chrome.",
  "inApp.link": "Link to this page",
  "inApp.staysBehind": "Your seat and what you have saved here stay inside {app}.",
};
