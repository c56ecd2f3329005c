// Back from a game leads home, never to its set-up or to the game before the rematch.

export function skipSpentPages() {
  const push = history.pushState.bind(history);
  // The screen from which a part of it, such as set-up's rules, was opened.
  let partOf = null;
  history.pushState = (state, title, url) => {
    const from = location.hash;
    const to = new URL(url, location).hash;
    // Closing a part is going back, or Back would open it again.
    if (to === partOf && from.startsWith(`${to}?`)) return history.back();
    if (to.startsWith(`${from}?`)) partOf = from;
    const spent = /^#\/(new\/|game\/|past)/.test(from) && to.startsWith("#/game/");
    return spent || from.startsWith(`${to}?`) ? history.replaceState(state, title, url) : push(state, title, url);
  };
}
