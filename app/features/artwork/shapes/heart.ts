/** Its tip is at the origin, and it is 24 wide. */
export const heartPath = 'M0 0C-7-5-12-9.5-12-15a6.5 6.5 0 0112-3.4A6.5 6.5 0 0112-15C12-9.5 7-5 0 0';
