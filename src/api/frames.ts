// Frames are put together as strings with one character for each byte. Node writes those to a
// socket without encoding them, and without a buffer for each subscriber.

const FINAL_TEXT_FRAME = 0x81

/** A text's UTF-8 bytes, to be written as `latin1`. */
export function asBytes(text: string): string {
  return Buffer.from(text).toString('latin1')
}

/** A server's WebSocket text frame, as in section 5.2 of RFC 6455. */
export function textFrame(bytes: string): string {
  const { length } = bytes
  if (length < 126) return String.fromCharCode(FINAL_TEXT_FRAME, length) + bytes
  const high = (length >>> 8) & 0xff
  const low = length & 0xff
  if (length < 2 ** 16) return String.fromCharCode(FINAL_TEXT_FRAME, 126, high, low) + bytes
  const higher = [0, 0, 0, 0, length >>> 24, (length >>> 16) & 0xff]
  return String.fromCharCode(FINAL_TEXT_FRAME, 127, ...higher, high, low) + bytes
}
