// Back from a game leads home, never to its set-up or to the game before the rematch.

export function skipSpentPages() {
  const push = history.pushState.bind(history);
  history.pushState = (state, title, url) => {
    const spent = /^#\/(new\/|game\/|past)/.test(location.hash) && String(url).includes("#/game/");
    return spent ? history.replaceState(state, title, url) : push(state, title, url);
  };
}
