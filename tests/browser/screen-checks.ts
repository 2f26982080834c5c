import type { Page } from '@playwright/test';
import { themes } from '../../app/features/memorials/themes';
import { expect, findViolations } from './fixtures';

export const narrow = { viewport: { width: 320, height: 640 } };

/** All of axe, toasts included, and no sideways scroll. Faults do not stop the test, so one run names them all. */
export async function checkScreen(page: Page, name: string) {
  await page.evaluate(() => {
    // What the browser skips while it is off the screen has neither a width nor colors.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { content-visibility: visible !important }');
    document.adoptedStyleSheets = [sheet];
  });
  expect.soft(await findViolations(page, { toasts: true }), name).toEqual([]);
  expect.soft(await page.evaluate(findOverflow), `${name} scrolls sideways`).toEqual([]);
}

/** Themes differ only in color, so the other nine need only the rules about color. */
export async function checkInEveryTheme(page: Page, name: string, themed = 'html') {
  await checkScreen(page, name);
  const results = await page.locator(themed).evaluate(checkColors, [...themes]);
  expect
    .soft(
      results.flatMap(({ faults }) => faults),
      name,
    )
    .toEqual([]);
  expect(new Set(results.map(({ accent }) => accent)).size).toBe(themes.length);
  for (const { measured } of results) expect(measured, `${name} has text to measure`).toBe(true);
}

/** Toasts stay while the page is hidden. */
export async function holdToasts(page: Page) {
  await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));
}

function findOverflow() {
  const { clientWidth } = document.documentElement;
  const scrollers = [document.documentElement, ...document.querySelectorAll('dialog[open]')];
  if (scrollers.every((element) => element.scrollWidth <= element.clientWidth)) return [];
  const wide = [...document.querySelectorAll('body *')].filter(
    (element) => element.getBoundingClientRect().left + element.scrollWidth > clientWidth + 1,
  );
  const innermost = wide.filter((element) => !wide.some((other) => other.parentElement === element));
  return ['Too wide:', ...innermost.slice(0, 5).map((element) => element.outerHTML.slice(0, 160))];
}

/** Runs in the page, with the axe that `checkScreen` left there. */
async function checkColors(element, names) {
  const original = element.dataset.theme;
  const results = [];
  for (const theme of [...names.filter((other) => other !== original), original]) {
    element.dataset.theme = theme;
    const accent = getComputedStyle(element).getPropertyValue('--accent');
    if (theme === original) return [...results, { accent, faults: [], measured: true }];
    // An inherited color starts a new transition in the child when its parent's ends.
    for (let running; (running = document.getAnimations().find((one) => one instanceof CSSTransition));)
      running.finish();
    const { violations, passes } = await window.axe.run(element, {
      runOnly: ['color-contrast', 'link-in-text-block'],
      resultTypes: ['violations'],
    });
    const faults = violations.flatMap(({ nodes }) =>
      nodes.map(({ html, any }) => `${theme}: ${html.slice(0, 160)} ${any[0]?.message}`),
    );
    results.push({ accent, faults, measured: passes.length + violations.length > 0 });
  }
}
