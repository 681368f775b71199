export default {
  "print.paper": "Paper",
  "print.count": "How many different boards",
  "print.new": "Print new boards and the caller's sheet",
  "print.callCards": "Also print cards to hold up",
  "print.own": "Print my cards",
  "print.callerSheet": "Caller's sheet",
  "print.perPage": "Boards on a page",
  "print.pictures": "Pictures on the boards",
  "print.set": "Set {set}",
};
