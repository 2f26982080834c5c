export const storageUnavailableInit = { status: 503, headers: { 'Retry-After': '30' } };
