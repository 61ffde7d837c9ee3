// Matching what the reader types.

/** @param {string} text */
const wordsOf = (text) =>
  text
    .toLowerCase()
    .replace(/\((tm|r)\)/g, " ")
    .replace(/([a-z]{4})(\d)/g, "$1 $2")
    .match(/[\p{L}\p{N}*]+(\.[\d*]+)*/gu) ?? [];

/**
 * A test for a whole word. A number must end where the search's does, so "g71" is not "g710", and "4" is not "4a".
 * @param {string} wanted
 * @param {boolean} isBeingTyped
 * @returns {(word: string) => boolean}
 */
function wordTest(wanted, isBeingTyped) {
  if (wanted.includes("*")) {
    const [first, ...later] = wanted.split("*");
    const last = later.pop() ?? "";
    return (word) => {
      let end = word.startsWith(first) ? first.length : Infinity;
      for (const part of later) end = word.includes(part, end) ? word.indexOf(part, end) + part.length : Infinity;
      return word.endsWith(last) && end <= word.length - last.length;
    };
  }
  const mayFollow = /^[\d.]+$/.test(wanted) ? /^(\.|$)/ : /\d/.test(wanted) ? /^(\D|$)/ : isBeingTyped ? /^/ : /^$/;
  return (word) => word.startsWith(wanted) && mayFollow.test(word.slice(wanted.length));
}

/**
 * Tests for the names of a device: whether they match, and whether one is just what was typed. A number must follow the
 * word that it follows in the search, so "Pixel 4" is no Pixel 6 with a driver 4.
 * @param {string} search
 */
export function deviceSearch(search) {
  const wanted = wordsOf(search);
  /** @type {{hint: string, tests: ((word: string) => boolean)[]}[]} */
  const phrases = [];
  wanted.forEach((word, place) => {
    const followsName = place > 0 && /^\d/.test(word) && !/^\d/.test(wanted[place - 1]);
    if (!followsName) phrases.push({ hint: word.split("*")[0], tests: [] });
    phrases[phrases.length - 1].tests.push(wordTest(word, place === wanted.length - 1));
  });
  /** @type {Map<string, {holds: boolean[], isExact: boolean}>} Thousands of reports share their names. */
  const known = new Map();
  const examine = (/** @type {string} */ name) => {
    let found = known.get(name);
    if (!found) {
      const lower = name.toLowerCase();
      const words = phrases.some(({ hint }) => lower.includes(hint)) ? wordsOf(name) : [];
      const holds = phrases.map(({ tests }) =>
        words.some((_, start) => tests.every((test, i) => start + i < words.length && test(words[start + i]))),
      );
      known.set(name, (found = { holds, isExact: words.join() === wanted.join() }));
    }
    return found;
  };
  return {
    matches: (/** @type {string[]} */ names) => phrases.every((_, i) => names.some((name) => examine(name).holds[i])),
    isExact: (/** @type {string[]} */ names) => names.some((name) => examine(name).isExact),
  };
}

/**
 * A test for a feature's name that holds every word of a search. GL_RGBA16F finds format/rgba16f/ too.
 * @param {string} search
 */
export function nameMatcher(search) {
  const words = search
    .toLowerCase()
    .split(/[\s*]+/)
    .filter(Boolean)
    .map((word) => ({ word, asFormat: word.replace(/^gl_(.+?)(_(ext|oes|arb|khr|img|nv|angle))?$/, "/$1/") }));
  return (/** @type {string} */ text) => {
    const lower = text.toLowerCase();
    return words.every(({ word, asFormat }) => lower.includes(word) || lower.includes(asFormat));
  };
}
