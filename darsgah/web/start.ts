/** The page's script starts here, once every widget is defined. */

import { mountWidgets } from "./mounting";
import { followContents } from "./shell/contents";
import { addCopyButtons } from "./shell/copying";
import { setUpSearch } from "./shell/search";

mountWidgets();
dispatchEvent(new Event("darsgah-started"));
addCopyButtons();
setUpSearch();
followContents();
