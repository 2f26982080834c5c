import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures';

const mostStops = 60;

/** Presses Tab, or Shift+Tab if the target is above, until it has the focus. Checks every stop on the way. */
export async function tabTo(target: Locator) {
  const page = target.page();
  await expect(target).toBeEnabled();
  for (let stop = 0; stop < mostStops; stop++) {
    const key = await target.evaluate((element) => {
      if (element === document.activeElement) return null;
      const position = document.activeElement.compareDocumentPosition(element);
      return position & Node.DOCUMENT_POSITION_PRECEDING ? 'Shift+Tab' : 'Tab';
    });
    if (!key) return;
    await page.keyboard.press(key);
    await expectFocusInSight(page);
  }
  throw new Error(`Tab does not reach ${target}`);
}

export async function press(target: Locator, key = 'Enter') {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

export async function type(target: Locator, text: string) {
  await tabTo(target);
  await target.page().keyboard.type(text);
}

export async function expectFocusOn(target: Locator) {
  await expect(target).toBeFocused();
  await expectFocusInSight(target.page());
}

export async function expectFocusInSight(page: Page) {
  await expect.poll(() => page.evaluate(findFocusFault)).toBeNull();
}

function findFocusFault() {
  const focused = document.activeElement;
  if (focused === document.body) return 'The focus was dropped';
  const fault = (words) => `${words}: ${focused.outerHTML.slice(0, 200)}`;

  // A control may have its ring on its label or its card. A heading that is given the focus needs none.
  const hasRing = (element) => getComputedStyle(element).outlineStyle !== 'none';
  let ringed = [...(focused.labels ?? [])].find(hasRing) ?? focused;
  while (ringed && !hasRing(ringed)) ringed = ringed.parentElement;
  if (!ringed && focused.tabIndex >= 0) return fault('No ring');

  const shown = ringed ?? focused;
  const [box] = shown.getClientRects();
  const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
  if (bottom <= top || box.left < -1 || box.right > innerWidth + 1) return fault('Off the screen');
  const onTop = document.elementFromPoint((box.left + box.right) / 2, (top + bottom) / 2);
  if (shown.contains(onTop) || onTop?.contains(shown)) return null;
  return fault(`Covered by ${onTop?.outerHTML.slice(0, 120)}`);
}

/** Collects the words that arrive in live regions, which a screen reader would say. Call it before opening a page. */
export async function listen(page: Page) {
  const heard: string[] = [];
  await page.exposeFunction('hear', (words) => heard.push(words));
  await page.addInitScript(() => {
    const regions = '[aria-live], [role=status], [role=alert]';
    new MutationObserver((records) => {
      if (!('hydrated' in document.documentElement.dataset)) return;
      for (const { type, target, addedNodes } of records) {
        const region = (target instanceof Element ? target : target.parentElement)?.closest(regions);
        const nodes = type === 'characterData' ? [target] : [...addedNodes];
        // Only an alert is spoken when it arrives together with its region.
        const spoken =
          region && region.ariaLive !== 'off'
            ? nodes
            : nodes
                .filter((node) => node instanceof Element)
                .flatMap((node) =>
                  node.role === 'alert' ? node : [...node.querySelectorAll('[role=alert]')],
                );
        for (const { textContent } of spoken) if (textContent) window.hear(textContent);
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  return {
    heard,
    expectHeard: (words: string) => expect.poll(() => heard.join('\n')).toContain(words),
  };
}
