import 'core-js/actual/array/at';
import 'core-js/actual/array/find-last';
import 'core-js/actual/array/find-last-index';
import 'core-js/actual/object/has-own';
import dialogPolyfill from 'dialog-polyfill';
import 'event-submitter-polyfill';
import { Segmenter } from 'unicode-segmenter/intl-adapter';

// Only Safari before 15.4 and Firefox before 125 load this. `tests/old-browsers` fails if the scripts need anything more.

if (!('Segmenter' in Intl)) Object.assign(Intl, { Segmenter });

const dialog = document.createElement('dialog') as HTMLElement;
if (!('showModal' in dialog)) {
  Object.assign(Object.getPrototypeOf(dialog) as object, {
    showModal(this: HTMLDialogElement) {
      // Registering gives the element a `showModal` of its own.
      dialogPolyfill.forceRegisterDialog(this);
      this.showModal();
    },
  });
}
