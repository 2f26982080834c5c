import { readOutbox } from '../support/mail';
import { startSite } from '../support/start-site';

export const password = 'a long walk home';
export const ann = 'ann@example.com';
export const invalidRequest = 'Invalid request Please use the reset password link sent to your email.';

export const twice = (value) => ({ password: value, confirmPassword: value });
export const logIn = (visitor, email = ann, typed = password) =>
  visitor.post('/login', { email, password: typed });
export const isSignedIn = async (visitor) => (await visitor.get('/login')).location === '/dashboard';

export async function siteWithAnn() {
  // At any other level each reset link is printed among the test results.
  const site = await startSite({ LOG_LEVEL: 'silent' });
  return { site, owner: await site.visitor().register(ann) };
}

export async function requestLink(site, email = ann) {
  await site.visitor().post('/reset-password', { email });
  await site.worker.drain();
  return (await readOutbox(site.settings.DATA_DIR)).at(-1).link;
}

/** Brings a limit to its edge without hundreds of password hashes. */
export function setHits(site, limit, hits) {
  return site.db.updateTable('rate_limits').set({ hits }).where('key', 'like', `${limit}:%`).execute();
}
