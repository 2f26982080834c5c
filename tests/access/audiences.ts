// An audience gives the states in which each viewer is let in. Whatever it leaves out must be refused.
// These say what the product promises, and so take nothing from the access module.
export const open = ['public', 'unlisted'];
export const published = [...open, 'locked', 'private'];
export const live = [...published, 'draft'];

export const ownersIn = (states) => ({ owner: states, guestOwner: states });

export const owners = ownersIn(published);
export const drafters = ownersIn(['draft']);
export const editors = { ...owners, coOwner: published };
export const readers = {
  ...editors,
  visitor: open,
  stranger: open,
  operator: open,
  family: open,
  helper: open,
  withPassword: [...open, 'locked'],
};
export const family = { ...editors, family: open };
export const screeners = { ...editors, helper: open };
export const keepers = { ...editors, ...ownersIn(live) };
export const contributors = { ...keepers, family: open };
export const insiders = { ...readers, ...keepers };
export const downloaders = { ...ownersIn([...published, 'takenDown']), coOwner: [...published, 'takenDown'] };
export const holders = { ...downloaders, ...ownersIn([...live, 'takenDown']) };
export const lockedOut = {
  visitor: ['locked'],
  stranger: ['locked'],
  operator: ['locked'],
  family: ['locked'],
  helper: ['locked'],
};

export const coOwnerAlways = { coOwner: [...live, 'deleted', 'takenDown'] };

/** No answer of any kind may hold a memorial's words of these kinds outside their audience. */
export const ownersAlways = ownersIn([...live, 'deleted', 'takenDown']);
export const audienceOfWords = {
  forReaders: { ...insiders, ...holders, ...ownersAlways, operator: [...open, 'takenDown'] },
  forScreeners: { ...screeners, ...downloaders },
  forKeepers: holders,
  forOwners: ownersAlways,
  forCoOwner: coOwnerAlways,
  forNoOne: {},
};
