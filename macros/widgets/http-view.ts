/** A request or a response as it would look on the wire. */

import { jsonBlock } from "darsgah";

export function httpMessage(firstLine: string, headers: Record<string, string>, body: unknown): unknown {
  const head = [firstLine, ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`)];
  if (body === null || body === "") return jsonBlock("", head.join("\n"));
  return jsonBlock(body, `${head.join("\n")}\n\n`);
}
