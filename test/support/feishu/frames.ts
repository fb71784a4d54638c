// The long connection's protobuf frame, written from its description so that it checks the SDK's.

export const CONTROL = 0
export const DATA = 1

function varint(value) {
  return value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))]
}

const number = (field, value) => Buffer.from([field * 8, ...varint(value)])

function bytes(field, value) {
  const body = Buffer.from(value)
  return Buffer.concat([Buffer.from([field * 8 + 2, ...varint(body.length)]), body])
}

export function encodeFrame({ seqId = 0, method, headers, payload }) {
  const pairs = Object.entries(headers).map(([key, value]) =>
    bytes(5, Buffer.concat([bytes(1, key), bytes(2, String(value))])),
  )
  const start = [number(1, seqId), number(2, seqId), number(3, 1), number(4, method)]
  return Buffer.concat([...start, ...pairs, bytes(8, payload)])
}

/** Each field's values, by its number. */
function fieldsOf(buffer) {
  const fields = {}
  let at = 0
  function readVarint() {
    const byte = buffer[at++]
    return byte < 128 ? byte : byte - 128 + 128 * readVarint()
  }
  while (at < buffer.length) {
    const tag = readVarint()
    const value = readVarint()
    const isBytes = tag % 8 === 2
    fields[tag >> 3] ??= []
    fields[tag >> 3].push(isBytes ? buffer.subarray(at, at + value) : value)
    if (isBytes) at += value
  }
  return fields
}

export function decodeFrame(buffer) {
  const fields = fieldsOf(buffer)
  const pairs = (fields[5] ?? []).map(fieldsOf).map((pair) => [`${pair[1][0]}`, `${pair[2][0]}`])
  return {
    method: fields[4][0],
    headers: Object.fromEntries(pairs),
    payload: fields[8]?.[0].toString(),
  }
}
