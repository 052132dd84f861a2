/** Only the reader's clock can say that a date has passed: the build does not read its own. */

import { defineWidget } from "darsgah";

defineWidget<{ due: string }>("review-due", ({ root, config }) => {
  // With a time and no zone, the date is read in the reader's own zone.
  root.toggleAttribute("data-overdue", new Date() > new Date(`${config.due}T23:59:59.999`));
});
