import { onTestFinished } from 'vitest';
import { catchMail } from '../../support/mail';
import { startSite } from '../../support/start-site';

/** `mailTo` gives what an address has been sent so far, oldest first. */
export async function siteWithMail(settings = {}) {
  const smtp = await catchMail();
  onTestFinished(smtp.stop);
  const site = await startSite({ SMTP_URL: smtp.url, MAIL_FROM: 'hello@pets.example.org', ...settings });
  async function mailTo(address, subject = '') {
    await site.worker.drain();
    return smtp.received.filter((mail) => mail.to === address && mail.subject.includes(subject));
  }
  return { site, smtp, mailTo };
}

export async function recoveryLinkOn(guest, path = '/account') {
  return /\/recover\/[\w-]+/.exec((await guest.get(path)).text)?.[0];
}

export async function isSignedIn(visitor) {
  return (await visitor.get('/account')).status === 200;
}

export async function logIn(site, { email, password }) {
  const device = site.visitor();
  await device.post('/login', { email, password });
  return device;
}

export function newPassword(password) {
  return { password, confirmPassword: password };
}
