import { Client } from '../support/client.js';
import { samplePhoto } from '../support/sample-photo.js';
import { holdJobs } from './hold-jobs.js';
import {
  accepted,
  emailOf,
  linkMailedTo,
  makeInvitation,
  makeOperatorLink,
  password,
  upload,
  uploadHalf,
  writeMemory,
} from './steps.js';

/** The site's last minutes: the links that soon expire, and a job of each kind that is left in the queue. */
export async function leaveWorkPending(site, sample, recordings) {
  await collectLinks(site, sample);
  await holdJobs(site);
  await queueJobs(site, sample, recordings);
}

async function collectLinks(site, { people: { owner, coOwner, moving }, memorials, links }) {
  links.unsubscribe = await linkMailedTo(site, emailOf('owner'), /\/unsubscribe\/[\w-]{32}$/m);
  links.stopReminders = await linkMailedTo(site, emailOf('owner'), /\/unsubscribe\/[\w-]{32}\/remembrance/);

  await accepted(new Client(site).post('/reset-password', { email: emailOf('forgetful') }));
  links.resetPassword = await linkMailedTo(site, emailOf('forgetful'), /\/update-password\?token=[\w-]+/);

  await accepted(
    moving.post('/account', { intent: 'change-email', email: emailOf('moved'), currentPassword: password }),
  );
  links.confirmEmail = await linkMailedTo(site, emailOf('moved'), /\/confirm-email\/[\w-]+/);

  await accepted(coOwner.post(await makeInvitation(owner, memorials.full, 'co-owner')));
  const invitation = { intent: 'email', kind: 'co-owner', email: emailOf('invited') };
  await accepted(owner.post(`${memorials.locked}/sharing`, invitation));
  links.coOwner = await linkMailedTo(site, emailOf('invited'), /\/invite\/[\w-]{32}/);
  links.operator = await makeOperatorLink(site);
}

async function queueJobs(site, sample, { oldVideo }) {
  const { owner } = sample.people;
  const { full, locked } = sample.memorials;

  await accepted(
    owner.post(`${full}/sharing`, { intent: 'email', kind: 'family', email: emailOf('queued') }),
  );
  sample.memories.unannounced = await writeMemory(new Client(site), full, 'unannounced memory', 'silver');

  const removed = await upload(owner, locked, await samplePhoto('black'));
  await accepted(owner.post(`${locked}/album`, { intent: 'remove', item: removed }));
  const cancelled = await uploadHalf(owner, locked, await samplePhoto('white'));
  await accepted(owner.request(cancelled, { method: 'DELETE' }));

  await upload(owner, locked, await samplePhoto('blue'));
  await upload(owner, locked, oldVideo);
  const inParts = await samplePhoto('khaki');
  const finished = await uploadHalf(owner, locked, inParts);
  await accepted(owner.sendPart(finished, inParts.size >> 1, inParts.slice(inParts.size >> 1)));
  await accepted(owner.postForJson(finished));

  const halfSent = await samplePhoto('coral');
  const offset = halfSent.size >> 1;
  sample.pending = {
    mailTo: [emailOf('queued'), emailOf('coowner')],
    upload: {
      url: await uploadHalf(owner, locked, halfSent),
      rest: { offset, base64: Buffer.from(await halfSent.slice(offset).arrayBuffer()).toString('base64') },
    },
  };
}
