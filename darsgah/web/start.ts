/** The page's script starts here, once every widget is defined. */

import { mountWidgets } from "./mounting";
import { followContents } from "./shell/contents";
import { addCopyButtons } from "./shell/copying";

mountWidgets();
dispatchEvent(new Event("darsgah-started"));
addCopyButtons();
followContents();
