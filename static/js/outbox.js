// Commands on their way. Each has one idempotency key, and is sent again until the server has answered it.

live.outbox = (() => {
  const PATIENCE = 4_000;
  const NOTICE_AFTER = 800;
  const FIRST_PAUSE = 500;
  const LONGEST_PAUSE = 3_000;

  const notice = document.getElementById("sending");
  const unanswered = new Map();
  let queue = Promise.resolve();

  const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

  // What a proxy, a rate limit or a lost database says leaves it open whether the command was carried out.
  const isAnswer = ({ status }) => status < 502 && status !== 408 && status !== 429;

  async function attempt(url, request, patience) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), patience);
    try {
      const response = await fetch(url, { ...request, signal: giveUp.signal });
      return isAnswer(response) ? { response, text: await response.text() } : null;
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  // Patience grows, or a large command would never get through a slow connection.
  async function deliver(url, request) {
    for (let tries = 1; ; tries += 1) {
      const answer = await attempt(url, request, PATIENCE * Math.min(tries, 15));
      if (answer) return answer;
      await pause(Math.min(FIRST_PAUSE * tries, LONGEST_PAUSE));
    }
  }

  function showNotice(shown) {
    notice.hidden = !shown;
    notice.togglePopover?.(shown);
  }

  // The answer. A repeat of what has none yet only waits for it, and gets null. Commands go in the order of their taps.
  async function post(url, { command, fields }, { isSetting }) {
    // A setting that goes from A to B and back to A is no repeat.
    const meaning = isSetting ? Symbol() : JSON.stringify([url, command, fields]);
    if (unanswered.has(meaning)) return unanswered.get(meaning).then(() => null);
    const request = {
      method: "POST",
      headers: { "Content-Type": "application/json", "Idempotency-Key": newKey() },
      body: JSON.stringify({ command: { ...command, revision: live.revision() }, fields }),
    };
    const timer = setTimeout(showNotice, NOTICE_AFTER, true);
    queue = queue.then(() => deliver(url, request));
    unanswered.set(meaning, queue);
    const answer = await queue;
    unanswered.delete(meaning);
    clearTimeout(timer);
    if (!unanswered.size) showNotice(false);
    return answer;
  }

  return { post };
})();
