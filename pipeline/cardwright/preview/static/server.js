// Asking the server, and hearing from it when a file has changed.

const answer = (response) => (response.ok ? response.json() : null);

/** These two give null if the server is gone, which `listen` tells the designer. */
export const get = (path, query) => fetch(`${path}?${new URLSearchParams(query)}`).then(answer).catch(() => null);
export const ask = (path, question) => post(path, question).then(answer).catch(() => null);

export function post(path, question) {
  return fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(question) });
}

/** `work`, made to run one at a time: however many calls come during a run, one more run follows. */
export function inTurn(work) {
  let isRunning = false, isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isRunning = false;
    }
  };
}

export function listen({ onEdition, onProblems, onLink }) {
  let source = null;
  function connect() {
    source?.close();
    // A browser allows six connections to a server, and tabs that nobody looks at would use them up.
    if (document.hidden && source) return;
    let last = null;
    source = new EventSource("/news");
    source.onmessage = ({ data }) => {
      const news = JSON.parse(data);
      onLink(true);
      if (news.edition !== last?.edition) onEdition();
      else onProblems();
      last = news;
    };
    source.onerror = () => {
      onLink(false);
      source.close();
      setTimeout(connect, 1000);
    };
  }
  document.addEventListener("visibilitychange", connect);
  connect();
}
