/** Most of Python's memory is zeros. Leaving those pages out makes a snapshot quick to read back. */

const PAGE = 16_384;

/** The whole size and the number of pages kept, then their offsets, then the pages. */
export function compact(bytes: Uint8Array<ArrayBuffer>): Blob {
  const offsets: number[] = [];
  const pages: BlobPart[] = [];
  for (let offset = 0; offset < bytes.length; offset += PAGE) {
    const page = bytes.subarray(offset, offset + PAGE);
    if (page.length === PAGE && !new Int32Array(bytes.buffer, offset, PAGE / 4).some(Boolean)) continue;
    offsets.push(offset);
    pages.push(page);
  }
  return new Blob([Uint32Array.of(bytes.length, offsets.length, ...offsets), ...pages]);
}

export function expand(stored: ArrayBuffer): Uint8Array {
  const [size = 0, count = 0] = new Uint32Array(stored, 0, 2);
  const pages = new Uint8Array(stored, (2 + count) * 4);
  const bytes = new Uint8Array(size);
  for (const [index, offset] of new Uint32Array(stored, 8, count).entries()) {
    bytes.set(pages.subarray(index * PAGE, (index + 1) * PAGE), offset);
  }
  return bytes;
}
