// The page under `glproof --browser`. It does one job, and glproof itself sees to crashes and hangs.
import {attempt} from "./attempt.js";
import {say, visible} from "./dom.js";

/**
 * @param {WebAssembly.Module} compiled
 * @param {Order} order
 * @param {string} address Takes event lines. A post without any ends the job.
 */
export async function obey(compiled, order, address) {
  let unsent = "";
  let posts = Promise.resolve();
  /** @param {string} body */
  const post = (body) => posts = posts.then(async () => void await fetch(address, {method: "POST", body}));
  const flush = () => {
    if (unsent !== "") post(unsent);
    unsent = "";
    return posts;
  };
  /** @param {string} line */
  const take = (line) => {
    const event = JSON.parse(line);
    order.after = event.check || event.benchmark || order.after;
    unsent += line.trimEnd() + "\n";
    if (event.alive) flush();
  };

  setInterval(() => document.hidden && take(JSON.stringify({alive: true})), 1000);
  say("activity", "glproof is testing this browser. It waits while this window is hidden.");
  do await visible();
  while (!await attempt(compiled, order, {take, flush}, new AbortController()));
  flush();
  await post("");
}
