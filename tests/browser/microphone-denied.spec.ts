import { expect, open, signUp, test } from './fixtures';
import { button, publishMemorial } from './memorial-steps';

// The headless shell takes this answer only from a flag, and Playwright sets flags for a whole file.
const deniedMicrophone = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream=deny'];

test.use({
  launchOptions: async ({ launchOptions }, provide) => {
    await provide({ ...launchOptions, args: [...launchOptions.args, ...deniedMicrophone] });
  },
});

test('a microphone that is not allowed is explained, and its button is offered again', async ({ page }) => {
  await signUp(page);
  await open(page, `${await publishMemorial(page)}/album`);
  await button(page, 'Record a spoken memory').click();
  await expect(page.getByText('not allowed to use your microphone')).toBeVisible();
  await expect(button(page, 'Record a spoken memory')).toBeEnabled();
});
