// Getting a request through a network that stalls.

/** A request that is unanswered is sent again at each tick. */
const TICK = 700;
/** A browser has six connections to a host, and tries those that it has kept, dead or not, first. */
const COPIES = 6;
/** What a poor line carries in a tick. A file is given its time before a copy joins it. */
const BYTES_A_TICK = 25_000;
/** The service has the request, and no answer yet. */
const AT_WORK = 202;
/** From a proxy that cannot reach the service, unless the answer is the service's own. */
const NO_SERVICE = [502, 503, 504];

/** @typedef {"silent" | "unreachable" | undefined} Trouble */

/**
 * Send copies until one is answered. They overlap, so that a slow line is given time while dead
 * connections are used up. There is no answer if it stops being wanted first.
 * @param {string} url
 * @param {RequestInit} sent
 * @param {() => boolean} wanted
 * @param {(trouble: Trouble) => void} report
 */
export async function deliver(url, sent, wanted, report) {
  const size = sent.body instanceof Blob ? sent.body.size : 0;
  /** @type {AbortController[]} Those under way, the longest silent first. */
  let copies = [];
  let timer = 0;
  /** @type {Promise<Response | undefined>} */
  const answered = new Promise((resolve) => {
    /** @type {Trouble} */
    let trouble;
    let patience = 0; // Ticks to let pass before the next copy.
    const send = async () => {
      trouble = "silent";
      patience = Math.floor(size / BYTES_A_TICK);
      const copy = new AbortController();
      const others = () => copies.filter((each) => each !== copy);
      if (copies.length === COPIES) copies.shift()?.abort();
      copies.push(copy);
      const response = await fetchWhole(url, { ...sent, signal: copy.signal }, () => {
        copies = [...others(), copy];
        patience ||= 1;
      });
      copies = others();
      if (copy.signal.aborted) return;
      if (response && response.status !== AT_WORK) return resolve(response);
      trouble = response ? undefined : "unreachable";
      if (response) report(trouble);
      else patience = 0;
    };
    const tick = () => {
      if (!wanted()) return resolve(undefined);
      report(trouble);
      if (patience) patience -= 1;
      else send();
    };
    timer = setInterval(tick, TICK);
    tick();
  });
  try {
    return await answered;
  } finally {
    clearInterval(timer);
    for (const copy of copies) copy.abort();
    report(undefined);
  }
}

/** The service's answer to its last byte, since a line can stall halfway. Otherwise undefined.
 * @param {string} url @param {RequestInit} sent @param {() => void} heard Called for each part. */
async function fetchWhole(url, sent, heard) {
  try {
    // With a cache, a copy would wait for the one before it.
    const { status, headers, body } = await fetch(url, { ...sent, cache: "no-store" });
    const reader = body?.getReader();
    const parts = [];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      parts.push(part.value);
      heard();
    }
    const ours = headers.get("Content-Type") === "application/json";
    if (ours || !NO_SERVICE.includes(status))
      return new Response(new Blob(parts), { status, headers });
  } catch {
    // The line failed, or this copy was given up.
  }
  return undefined;
}
