// Flutter asks for a Noto font when a name has a letter that Inter lacks. These answer for it.

const STAND_INS = [
  [/notosans(sc|tc|hk|jp|kr)\//, "cjk"],
  [/arabic/, "arabic"],
  [/hebrew/, "hebrew"],
  [/thai/, "thai"],
  [/devanagari/, "devanagari"],
  [/./, "emoji"],
];

export function answerFontRequests(base) {
  const asked = `${base}noto/`;
  const fetchAsAsked = window.fetch;
  window.fetch = (url, options) => {
    if (!String(url).startsWith(asked)) return fetchAsAsked(url, options);
    const [, font] = STAND_INS.find(([pattern]) => pattern.test(url.slice(asked.length)));
    return fetchAsAsked(`${base}assets/fonts/names/${font}.woff2`);
  };
  return asked;
}
