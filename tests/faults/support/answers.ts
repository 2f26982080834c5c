export function dataOf(response) {
  return response.status === 200 ? response.json() : undefined;
}

export function isShortOfSpace({ status, body }) {
  return status === 507 || body.includes('short of disk space');
}

export function asksToWait(response) {
  return response.status === 503 ? Number(response.headers.get('retry-after')) > 0 : isShortOfSpace(response);
}
