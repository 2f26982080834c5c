export function accountLabel({
  id,
  email,
  is_guest,
}: {
  id: string;
  email: string;
  is_guest: number;
}): string {
  return is_guest ? `Guest ${id.slice(0, 8)}` : email;
}
