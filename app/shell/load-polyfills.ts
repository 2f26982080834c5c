export async function loadPolyfills(): Promise<void> {
  // Safari before 15.4 lacks the first, and Firefox before 125 the second.
  if (!('hasOwn' in Object && 'Segmenter' in Intl)) await import('./polyfills');
}
