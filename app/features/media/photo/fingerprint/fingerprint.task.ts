export { makeFingerprint as default } from './make-fingerprint.server';
