/** Under `darsgah serve`, reload after each build. */

import { pause } from "../pause";

const POLL_MS = 200;

const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
/** Only the author's own server sends this. */
export const servedBuild = navigation?.serverTiming?.find(
  ({ name }) => name === "darsgah-build",
)?.description;

export async function reloadOnRebuild(build: string): Promise<void> {
  for (;;) {
    await pause(POLL_MS);
    const answer = await fetch(location.href, { method: "HEAD" }).catch(() => undefined);
    if (answer?.ok && !answer.headers.get("Server-Timing")?.endsWith(build)) return location.reload();
  }
}
