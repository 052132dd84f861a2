/** The page's script starts here, once every widget is defined. */

import { mountWidgets } from "./mounting";
import { prepareWhenIdle } from "./offline/preparing";
import { followContents } from "./shell/contents";
import { addCopyButtons } from "./shell/copying";
import { layOutTheRest } from "./shell/opening";
import { reloadOnRebuild, servedBuild } from "./shell/reloading";
import { setUpSearch } from "./shell/search";

mountWidgets();
dispatchEvent(new Event("darsgah-started"));
addCopyButtons();
setUpSearch();
followContents();
layOutTheRest();
prepareWhenIdle();
if (servedBuild) reloadOnRebuild(servedBuild);
