import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, By } from 'selenium-webdriver';
import { expect, onTestFinished, test, vi } from 'vitest';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

// Playwright drives only its own builds of these two, so they are driven over WebDriver.

const { WEBKIT_DRIVER_PATH, GECKODRIVER_PATH } = process.env;

const engines = {
  WebKit: {
    command: WEBKIT_DRIVER_PATH && ((port) => ['xvfb-run', '-a', WEBKIT_DRIVER_PATH, `--port=${port}`]),
    capabilities: { browserName: 'MiniBrowser' },
  },
  Firefox: {
    command: GECKODRIVER_PATH && ((port) => [GECKODRIVER_PATH, `--port=${port}`, '--websocket-port=0']),
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } },
  },
};

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startBrowser({ command, capabilities }, home) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // In a process group of its own, so that the X server and the browser end with it.
  const driver = spawn(program, args, {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home },
  });
  onTestFinished(() => void process.kill(-driver.pid));
  const url = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${url}/status`));
  const browser = await new Builder().usingServer(url).withCapabilities(capabilities).build();
  onTestFinished(() => browser.quit());
  await browser.manage().window().setRect({ width: 500, height: 900 });
  return browser;
}

function stepsIn(browser) {
  const shown = (xpath) =>
    eventually(async () => {
      for (const element of await browser.findElements(By.xpath(xpath)))
        if (await element.isDisplayed()) return element;
      throw new Error(`Nothing is shown at ${xpath}`);
    });
  const field = (label) =>
    eventually(() => browser.findElement(By.xpath(`//*[@id=//label[normalize-space()="${label}"]/@for]`)));
  return {
    field,
    see: (text) => shown(`//*[not(self::script)][text()[contains(., "${text}")]]`),
    type: async (label, text) => (await field(label)).sendKeys(text),
    /** It tries again while something covers the control, such as the shield after a tap. */
    press: (name) =>
      eventually(async () => {
        const control = await shown(
          `//*[self::button[not(@disabled)] or self::a][normalize-space()="${name}" or .//@alt="${name}"]`,
        );
        await browser.executeScript('arguments[0].scrollIntoView({ block: "center" })', control);
        await control.click();
      }),
    hydrated: () => eventually(() => browser.findElement(By.css('html[data-hydrated]'))),
  };
}

for (const [name, engine] of Object.entries(engines)) {
  test.skipIf(!engine.command)(
    `in ${name}, a guest makes a page with photos, and it is visited`,
    async () => {
      const home = mkdtempSync(join(tmpdir(), 'pawlight-browser-'));
      onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
      const site = await startSite();
      const browser = await startBrowser(engine, home);
      const { field, see, type, press, hydrated } = stepsIn(browser);

      await browser.get(site.url);
      await hydrated();
      await press('Start Your Tribute');
      await press('Continue without an account');
      await type('Pet Name*', 'Bella');
      await type('Passing Date', '5th Jan 2020');
      await see('We read this as January 5, 2020.');
      await press('Next');
      for (const [width, added] of [
        [400, '1 photo added'],
        [500, '2 photos added'],
      ]) {
        const photo = join(home, `${width}.jpg`);
        writeFileSync(photo, await jpegPhoto({ width, height: 300 }));
        await type('Choose photos', photo);
        await see(added);
      }
      await press('Next');
      await type('Tribute', 'She loved the sea.');
      await browser.navigate().refresh();
      await hydrated();
      await eventually(async () =>
        expect(await (await field('Tribute')).getProperty('value')).toBe('She loved the sea.'),
      );
      await press('Next');
      await see('Step 4 of 5');
      await press('Next');
      await press('Publish Memorial');
      await see('In loving memory of');
      await see('page is ready');
      await press('Not now');
      await see('Edit Memorial');

      await press('Bella, photo 2 of 2');
      await see('2 of 2');
      await browser.executeScript('history.back()');
      await eventually(async () => expect(await browser.findElements(By.css('[role=dialog]'))).toEqual([]));

      await browser.manage().deleteAllCookies();
      await browser.navigate().refresh();
      await hydrated();
      await press('Light a candle');
      await see('1 candle');
      await type('Your name', 'Sam');
      await type('Your memory', 'She met me at the gate.');
      await press('Share memory');
      await see('Waiting for approval');
      await press('Remove my memory');
      await press('Yes, remove');
      await eventually(async () => expect(await browser.findElements(By.css('#wall article'))).toEqual([]));

      await browser.executeScript('history.back()');
      await see('Start Your Tribute');
      expect((await site.visitor().get('/memorial/bella')).text).toMatch(/1 candle.*She loved the sea\./);
    },
  );
}
