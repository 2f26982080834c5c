/**
 * The characters in everyday use in each region, read from its national character set: GB 2312, Big5, JIS X 0208 and
 * KS X 1001. Fonts cannot tell the regions apart, since each also has many of the others' characters.
 * @returns {Record<string, string>}
 */
export function regionalCharacters() {
  return {
    sc: hanIn('gbk', [0xb0, 0xf7], 0xa1),
    tc: hanIn('big5', [0xa4, 0xf9], 0x40),
    jp: `${hanIn('euc-jp', [0xb0, 0xf4], 0xa1)}々`,
    kr: hanIn('euc-kr', [0xca, 0xfd], 0xa1),
  };
}

/** @type {(encoding: string, leadBytes: [number, number], firstTrailByte: number) => string} */
function hanIn(encoding, [firstLead, lastLead], firstTrailByte) {
  const decoder = new TextDecoder(encoding);
  let text = '';
  for (let lead = firstLead; lead <= lastLead; lead++)
    for (let trail = firstTrailByte; trail <= 0xfe; trail++)
      text += decoder.decode(Uint8Array.of(lead, trail));
  return text.replace(/\P{Script=Han}/gu, '');
}
