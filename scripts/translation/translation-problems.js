import { compileMessage, placeholdersOf } from './compile-message.js';

/** @typedef {import('./compile-message.js').CompiledMessage} CompiledMessage */

/**
 * What is wrong with a translation, as far as can be told without reading it.
 * @param {string} language
 * @param {string} english
 * @param {string} translation
 * @returns {string[]}
 */
export function translationProblems(language, english, translation) {
  if (!translation.trim()) return ['It is not translated.'];
  const source = compileMessage(english);
  try {
    const target = compileMessage(translation);
    return [
      ...placeholderProblems(source, target),
      ...choiceProblems(language, source, target),
      ...markupProblems(source, target),
    ];
  } catch (error) {
    return [`It is not valid ICU text: ${String(error)}`];
  }
}

/**
 * @param {CompiledMessage} source
 * @param {CompiledMessage} target
 * @returns {string[]}
 */
function placeholderProblems(source, target) {
  const given = placeholdersOf(source);
  const alwaysShown = given.filter((name) => readingsOf(source).every((text) => text.includes(`{${name}}`)));
  const used = placeholdersOf(target);
  return [
    ...used.filter((name) => !given.includes(name)).map((name) => `There is no {${name}}.`),
    ...given.filter((name) => name !== 'gender' && !used.includes(name)).map((name) => `It lacks {${name}}.`),
    ...alwaysShown
      .filter((name) => used.includes(name) && readingsOf(target).some((text) => !text.includes(`{${name}}`)))
      .map((name) => `One of its forms lacks {${name}}.`),
  ];
}

/**
 * @param {string} language
 * @param {CompiledMessage} source
 * @param {CompiledMessage} target
 * @returns {string[]}
 */
function choiceProblems(language, source, target) {
  const rules = new Intl.PluralRules(language);
  // Arabic's form for none may fall back to "other".
  const categories = new Set(Array.from({ length: 200 }, (_, index) => rules.select(index + 1)));
  return choicesOf(target).flatMap(({ name, kind, forms }) => {
    const original = choicesOf(source).filter((choice) => choice.name === name && choice.kind === kind);
    if (!original[0]) return [`{${name}} is not a ${kind} in the English.`];
    const inEnglish = original[0].forms;
    const isCounted = kind === 'plural' && [...inEnglish, ...forms].includes('one');
    const needed = [
      'other',
      ...(isCounted ? categories : []),
      ...inEnglish.filter((form) => kind === 'select' || /^\d/.test(form)),
    ];
    const allowed = [
      ...needed,
      ...(kind === 'plural' ? rules.resolvedOptions().pluralCategories : []),
      ...(name === 'gender' ? ['female', 'male'] : []),
    ];
    return [
      ...[...new Set(needed)]
        .filter((form) => !forms.includes(form))
        .map((form) => `{${name}} lacks the form "${form}".`),
      ...forms
        .filter((form) => !allowed.includes(form) && !/^\d/.test(form))
        .map((form) => `{${name}} has no form "${form}".`),
    ];
  });
}

/**
 * @param {CompiledMessage} source
 * @param {CompiledMessage} target
 * @returns {string[]}
 */
function markupProblems(source, target) {
  const markupOf = (/** @type {string} */ text) =>
    (text.match(/<\/?\d+\/?>|\]\([^)]*\)|\*\*/g) ?? []).sort().join(' ');
  const expected = readingsOf(source).map(markupOf);
  const readings = readingsOf(target);
  return [
    ...(readings.every((text) => expected.includes(markupOf(text)))
      ? []
      : [`Its tags, links and bold marks must be: ${expected[0] || 'none'}`]),
    ...(readings.every(isWellNested) ? [] : ['Its tags overlap.']),
    ...(readings.some((text) => text.includes('#')) ||
    !choicesOf(source).some(({ kind }) => kind === 'plural') ||
    !readingsOf(source).some((text) => text.includes('#'))
      ? []
      : ['It lacks the number, #.']),
  ];
}

/**
 * @param {string} text
 * @returns {boolean}
 */
function isWellNested(text) {
  const withoutInnermost = text.replace(/<(\d+)>(?:(?!<\/?\d+>)[^])*<\/\1>/g, '');
  return withoutInnermost === text ? !/<\/?\d+>/.test(text) : isWellNested(withoutInnermost);
}

/**
 * Every text that a message can give, with its placeholders left in braces.
 * @param {CompiledMessage} message
 * @returns {string[]}
 */
function readingsOf(message) {
  if (typeof message === 'string') return [message];
  return message.reduce((beginnings, token) => {
    const endings =
      typeof token === 'string'
        ? [token]
        : token[1]
          ? branchesOf(token).flatMap(([, tokens]) => readingsOf(tokens))
          : [`{${token[0]}}`];
    return beginnings.flatMap((beginning) => endings.map((ending) => beginning + ending));
  }, /** @type {string[]} */ (['']));
}

/**
 * @param {CompiledMessage} message
 * @returns {{ name: string, kind: string, forms: string[] }[]}
 */
function choicesOf(message) {
  if (typeof message === 'string') return [];
  return message.flatMap((token) => {
    if (typeof token === 'string' || !token[1]) return [];
    const branches = branchesOf(token);
    return [
      { name: token[0], kind: token[1], forms: branches.map(([form]) => form) },
      ...branches.flatMap(([, tokens]) => choicesOf(tokens)),
    ];
  });
}

/**
 * @param {Exclude<import('~/lib/language/message').Token, string>} token
 * @returns {[string, CompiledMessage][]}
 */
function branchesOf(token) {
  return Object.entries(token[2] ?? {}).filter(([, tokens]) => Array.isArray(tokens));
}
