export const storeAwayInit = { status: 503, headers: { 'Retry-After': '30' } };
